import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { crashReport } from "../../controller/crash-report.ts";
import type { Game } from "../../controller/game.ts";
import type { PanelState } from "../../controller/panel-state.ts";
import { say } from "../../page-content.ts";
import { useSecondTap } from "../hooks/use-second-tap.ts";
import { CopyButton } from "../sharing/copy-button.tsx";
import { Panel } from "../widgets/panel.tsx";
import { ConfirmWarning } from "../widgets/prompt.tsx";

interface Props {
  game: Game;
  panel: Extract<PanelState, { type: "crashed" }>;
}

/**
 * Shown after a fault in the core.
 * It offers a report, and a way past a save that crashes on loading.
 */
export function CrashPanel({ game, panel: { error, message, onOpening } }: Props): VNode {
  const [report, setReport] = useState<string | null>(null);
  useEffect(() => void crashReport(game, error).then(setReport), [game, error]);
  const [confirm, setAside] = useSecondTap(() => {
    game.saves.setAside();
    location.reload();
  });
  const reload = (
    <button type="button" class="primary" onClick={() => location.reload()}>
      {say("reload")}
    </button>
  );
  const isSaved = game.saves.storedRunText() !== null;
  return (
    <Panel game={game} title={say("crashed")} kind="alarm" name="transfer" footer={reload}>
      <p>
        {isSaved
          ? say("crashed_text", { fault: message })
          : say("crashed_unsaved", { fault: message })}
      </p>
      <p class="quiet">{say("report_hint")}</p>
      <CopyButton text={report} label={say("copy_report")} />
      {confirm && <ConfirmWarning text={say("set_aside_text")} armed={confirm === "armed"} />}
      {onOpening && isSaved && (
        <button type="button" class={confirm ? "danger" : undefined} onClick={setAside}>
          {say("set_aside")}
        </button>
      )}
    </Panel>
  );
}
