import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { load_run } from "../core.ts";
import { isTrap } from "../game/crash.ts";
import type { Game } from "../game/game.ts";
import { type Delivery, unwrap } from "../game/parcel.ts";
import { sentenceOf } from "../game/refusal.ts";
import { textOf } from "../game/save-file.ts";
import { askToPersist } from "../game/saves.ts";
import { Warning } from "../hud/notices.tsx";
import { say } from "../page-content.ts";
import { useSecondTap } from "./second-tap.ts";
import { Sheet } from "./sheet.tsx";

export function Import({ game }: { game: Game }): VNode {
  const [pasted, setPasted] = useState("");
  const [delivery, setDelivery] = useState<Delivery | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  if (delivery?.type === "run") return <TakeRun game={game} delivery={delivery} />;
  if (delivery) return <TakeProfile game={game} delivery={delivery} />;

  const read = async (message: string | Promise<string>): Promise<void> => {
    try {
      setDelivery(await unwrap(await message, game.saves));
      game.cancel();
    } catch (error) {
      if (isTrap(error)) game.crash(error);
      else game.cancel(sentenceOf(error));
    }
  };
  const readFile = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) void read(textOf(file));
    // Otherwise picking the same file again, once mended, would go unheard.
    input.value = "";
  };
  const ways = (
    <>
      <button type="button" class="primary" onClick={() => read(pasted)}>
        {say("import_text")}
      </button>
      <button type="button" onClick={() => picker.current?.click()}>
        {say("import_file")}
      </button>
    </>
  );
  return (
    <Sheet game={game} title={say("import")} name="transfer" footer={ways}>
      <p class="quiet">{say("import_hint")}</p>
      <textarea
        rows={5}
        value={pasted}
        placeholder={say("import_paste")}
        aria-label={say("import_paste")}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => setPasted(event.currentTarget.value)}
      />
      <input type="file" hidden ref={picker} onChange={(event) => readFile(event.currentTarget)} />
    </Sheet>
  );
}

interface Props<T> {
  game: Game;
  delivery: Extract<Delivery, { type: T }>;
}

function TakeRun({ game, delivery: { save, view } }: Props<"run">): VNode {
  const { phase, depth, player } = game.view;
  const hasRun = game.runs.isOneAtStake || phase === "won";
  const take = (): void => {
    game.runs.takeUp(load_run(save), null);
    askToPersist();
  };
  const answers = (
    <>
      <button type="button" class="primary" onClick={() => game.open(null)}>
        {hasRun ? say("replace_no") : say("cancel")}
      </button>
      <button type="button" aria-keyshortcuts="Y" onClick={take}>
        {hasRun ? say("replace_yes") : say("import")}
      </button>
    </>
  );
  return (
    <Sheet game={game} title={say("import_run")} footer={answers}>
      <p>{say("import_run_text", { seed: view.seed, depth: view.depth, turn: view.turn })}</p>
      {hasRun && <p>{say("import_replaces", { depth, health: player.health })}</p>}
    </Sheet>
  );
}

function TakeProfile({ game, delivery: { name, backup, records } }: Props<"profile">): VNode {
  const spare = game.saves.spareName(name);
  const isTaken = spare !== name;
  // The old profile goes only once the new one is stored whole.
  const take = (replacing: boolean): void => {
    const refusal = game.saves.restore(spare, backup);
    if (refusal !== null) {
      game.cancel(refusal);
      return;
    }
    game.runs.switchProfile(spare);
    const trouble = replacing ? (game.saves.remove(name) ?? game.saves.rename(spare, name)) : null;
    game.cancel(trouble ?? say("imported", { name: replacing ? name : spare }));
    askToPersist();
  };
  const [doubt, replace] = useSecondTap(() => take(true));
  const answers = (
    <>
      <button type="button" class="primary" aria-keyshortcuts="Y" onClick={() => take(false)}>
        {say("import_as", { name: spare })}
      </button>
      {isTaken && (
        <button type="button" class={doubt ? "danger" : undefined} onClick={replace}>
          {say("import_over_profile", { name })}
        </button>
      )}
    </>
  );
  return (
    <Sheet game={game} title={say("import_profile")} footer={answers}>
      <p>
        <strong>{name}</strong>
        <br />
        {say("records", { ...records })}
      </p>
      <p class="quiet">{isTaken ? say("import_name_taken") : say("import_beside")}</p>
      {doubt && <Warning text={say("replace_profile", { name })} armed={doubt === "armed"} />}
    </Sheet>
  );
}
