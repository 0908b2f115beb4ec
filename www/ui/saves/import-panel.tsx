import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { EXACT_TEXT } from "../../browser/exact-text.ts";
import { requestPersistentStorage } from "../../browser/platform.ts";
import { readTextFile } from "../../browser/text-file.ts";
import type { Game } from "../../controller/game.ts";
import { type CheckedImport, readImport } from "../../controller/saves/export-file.ts";
import { load_run, type Vacancy } from "../../core/api.ts";
import { errorMessage, isTrap } from "../../core/errors.ts";
import { say } from "../../page-content.ts";
import { useSecondTap } from "../hooks/use-second-tap.ts";
import { ReplaceWarning } from "../menu/replace-run-panel.tsx";
import { Panel } from "../widgets/panel.tsx";
import { ConfirmWarning } from "../widgets/prompt.tsx";

/** Reads an export from pasted text or a file, and asks before it changes anything. */
export function ImportPanel({ game }: { game: Game }): VNode {
  const [pasted, setPasted] = useState("");
  const [checked, setChecked] = useState<CheckedImport | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  if (checked?.type === "run") return <ConfirmRun game={game} checked={checked} />;
  if (checked) return <ConfirmProfile game={game} checked={checked} />;

  const read = async (message: string | Promise<string>): Promise<void> => {
    try {
      setChecked(await readImport(await message, game.saves));
      game.cancel();
    } catch (error) {
      if (isTrap(error)) game.crash(error);
      else game.showMessage(errorMessage(error));
    }
  };
  const readFile = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) void read(readTextFile(file));
    // Without this, picking the same file again would fire no `change` event.
    input.value = "";
  };
  const footer = (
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
    <Panel game={game} title={say("import")} name="transfer" footer={footer}>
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
    </Panel>
  );
}

interface Props<T> {
  game: Game;
  checked: Extract<CheckedImport, { type: T }>;
}

function ConfirmRun({ game, checked: { save, view } }: Props<"run">): VNode {
  const hasRun = game.runs.ownRun !== null;
  const take = (): void => {
    game.runs.replaceWith(() => load_run(save), null);
    requestPersistentStorage();
  };
  const answers = (
    <>
      <button type="button" class="primary" onClick={() => game.closePanel()}>
        {hasRun ? say("replace_no") : say("cancel")}
      </button>
      <button type="button" aria-keyshortcuts="Y" onClick={take}>
        {hasRun ? say("replace_yes") : say("import")}
      </button>
    </>
  );
  return (
    <Panel game={game} title={say("import_run")} footer={answers}>
      <p>{say("import_run_text", { seed: view.seed, depth: view.depth, turn: view.turn })}</p>
      {hasRun && view.seed === game.view.seed && (
        <p>{say("import_same_seed", { depth: game.view.depth, turn: game.view.turn })}</p>
      )}
      {hasRun && view.seed !== game.view.seed && <ReplaceWarning game={game} />}
    </Panel>
  );
}

function ConfirmProfile({ game, checked: { name, backup, records } }: Props<"profile">): VNode {
  const vacancy = game.saves.vacancy(name);
  const { is_taken: isTaken, name: spare } =
    typeof vacancy === "string" ? { is_taken: false, name: null } : vacancy;
  const take = (replacing: boolean): void => {
    const outcome = game.saves.importProfile(name, backup, replacing);
    if (typeof outcome === "string") game.showMessage(outcome);
    else if (game.runs.switchProfile(outcome.name)) game.showMessage(say("imported", outcome));
    requestPersistentStorage();
  };
  const [confirm, replace] = useSecondTap(() => take(true));
  const answers = (
    <>
      {spare !== null && (
        <button type="button" class="primary" aria-keyshortcuts="Y" onClick={() => take(false)}>
          {say("import_as", { name: spare })}
        </button>
      )}
      {isTaken && (
        <button type="button" class={confirm ? "danger" : undefined} onClick={replace}>
          {say("import_over_profile", { name })}
        </button>
      )}
    </>
  );
  return (
    <Panel game={game} title={say("import_profile")} footer={answers}>
      <p>
        <strong translate={false}>{name}</strong>
        <br />
        {say("records", { ...records })}
      </p>
      <p class="quiet">{vacancyText(vacancy)}</p>
      {confirm && (
        <ConfirmWarning text={say("replace_profile", { name })} armed={confirm === "armed"} />
      )}
    </Panel>
  );
}

function vacancyText(vacancy: Vacancy | string): string {
  if (typeof vacancy === "string") return vacancy;
  if (vacancy.name === null)
    return vacancy.is_taken ? say("import_only_replace") : say("import_no_room");
  return vacancy.is_taken ? say("import_name_taken") : say("import_beside");
}
