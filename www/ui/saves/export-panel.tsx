import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../browser/text-file.ts";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { CopyButton } from "../sharing/copy-button.tsx";
import { Panel } from "../widgets/panel.tsx";
import { type ExportScope, useExport } from "./use-export.ts";

/** Exports the run or the whole profile, as a file or as text. */
export function ExportPanel({ game }: { game: Game }): VNode {
  const isAlive = game.runs.ownRun !== null;
  const [scope, setScope] = useState<ExportScope>(isAlive ? "run" : "profile");
  const text = useExport(game, scope);

  const choice = (one: ExportScope, label: string): VNode => (
    <button type="button" aria-pressed={one === scope} onClick={() => setScope(one)}>
      {label}
    </button>
  );
  const toFile = (
    <button
      type="button"
      class="primary"
      disabled={text === null}
      onClick={() => download(`hollowpack-${scope}.txt`, text ?? "")}
    >
      {say("export_file")}
    </button>
  );
  return (
    <Panel game={game} title={say("export")} name="transfer" footer={toFile}>
      {isAlive && !game.launch.dungeon && (
        <div class="pair">
          {choice("run", say("this_run"))}
          {choice("profile", say("whole_profile"))}
        </div>
      )}
      <p class="quiet">{scope === "run" ? say("export_run") : say("export_profile")}</p>
      <p class="quiet">{say("export_no_file")}</p>
      <CopyButton key={scope} text={text} label={say("export_text")} showsText />
    </Panel>
  );
}
