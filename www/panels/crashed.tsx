import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reportOf } from "../game/crash-report.ts";
import type { Game, Panel } from "../game/game.ts";
import { Warning } from "../hud/notices.tsx";
import { say } from "../page-content.ts";
import { Copy } from "./copy.tsx";
import { useSecondTap } from "./second-tap.ts";
import { Sheet } from "./sheet.tsx";

interface Props {
  game: Game;
  panel: Extract<Panel, { type: "crashed" }>;
}

export function Crashed({ game, panel: { error, fault, onOpening } }: Props): VNode {
  const [report, setReport] = useState<string | null>(null);
  useEffect(() => void reportOf(game, error).then(setReport), [game, error]);
  const [doubt, setAside] = useSecondTap(() => {
    game.saves.setAside();
    location.reload();
  });
  const reload = (
    <button type="button" class="primary" onClick={() => location.reload()}>
      {say("reload")}
    </button>
  );
  const isSaved = game.saves.lastGood() !== null;
  return (
    <Sheet game={game} title={say("crashed")} kind="alarm" name="transfer" footer={reload}>
      <p>{isSaved ? say("crashed_text", { fault }) : say("crashed_unsaved", { fault })}</p>
      <p class="quiet">{say("report_hint")}</p>
      <Copy text={report} label={say("copy_report")} />
      {doubt && <Warning text={say("set_aside_text")} armed={doubt === "armed"} />}
      {onOpening && isSaved && (
        <button type="button" class={doubt ? "danger" : undefined} onClick={setAside}>
          {say("set_aside")}
        </button>
      )}
    </Sheet>
  );
}
