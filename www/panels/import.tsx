import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { EXACT_TEXT } from "../browser/exact-text.ts";
import { load_run, type Vacancy } from "../core.ts";
import { isTrap } from "../game/crash.ts";
import type { Game } from "../game/game.ts";
import { type Delivery, unwrap } from "../game/parcel.ts";
import { sentenceOf } from "../game/refusal.ts";
import { textOf } from "../game/save-file.ts";
import { askToPersist } from "../game/saves.ts";
import { Warning } from "../hud/notices.tsx";
import { say } from "../page-content.ts";
import { AtStake } from "./at-stake.tsx";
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
        {...EXACT_TEXT}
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
  const hasRun = game.runs.own !== null;
  const take = (): void => {
    game.runs.takeUp(() => load_run(save), null);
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
      {hasRun && view.seed === game.view.seed && (
        <p>{say("import_same_seed", { depth: game.view.depth, turn: game.view.turn })}</p>
      )}
      {hasRun && view.seed !== game.view.seed && <AtStake game={game} />}
    </Sheet>
  );
}

function TakeProfile({ game, delivery: { name, backup, records } }: Props<"profile">): VNode {
  const vacancy = game.saves.vacancy(name);
  const { is_taken: isTaken, name: spare } =
    typeof vacancy === "string" ? { is_taken: false, name: null } : vacancy;
  const take = (replacing: boolean): void => {
    const outcome = game.saves.import(name, backup, replacing);
    if (typeof outcome === "string") game.cancel(outcome);
    else if (game.runs.switchProfile(outcome.name)) game.cancel(say("imported", outcome));
    askToPersist();
  };
  const [doubt, replace] = useSecondTap(() => take(true));
  const answers = (
    <>
      {spare !== null && (
        <button type="button" class="primary" aria-keyshortcuts="Y" onClick={() => take(false)}>
          {say("import_as", { name: spare })}
        </button>
      )}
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
        <strong translate={false}>{name}</strong>
        <br />
        {say("records", { ...records })}
      </p>
      <p class="quiet">{termsOf(vacancy)}</p>
      {doubt && <Warning text={say("replace_profile", { name })} armed={doubt === "armed"} />}
    </Sheet>
  );
}

function termsOf(vacancy: Vacancy | string): string {
  if (typeof vacancy === "string") return vacancy;
  if (vacancy.name === null)
    return vacancy.is_taken ? say("import_only_replace") : say("import_no_room");
  return vacancy.is_taken ? say("import_name_taken") : say("import_beside");
}
