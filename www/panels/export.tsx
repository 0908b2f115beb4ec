import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../game/game.ts";
import { download } from "../game/save-file.ts";
import { say } from "../page-content.ts";
import { Copy } from "./copy.tsx";
import { Sheet } from "./sheet.tsx";
import { type Extent, useExport } from "./use-export.ts";

export function Export({ game }: { game: Game }): VNode {
  const isAlive = game.runs.own !== null;
  const [extent, setExtent] = useState<Extent>(isAlive ? "run" : "profile");
  const text = useExport(game, extent);

  const choice = (one: Extent, label: string): VNode => (
    <button type="button" aria-pressed={one === extent} onClick={() => setExtent(one)}>
      {label}
    </button>
  );
  const toFile = (
    <button
      type="button"
      class="primary"
      disabled={text === null}
      onClick={() => download(`hollowpack-${extent}.txt`, text ?? "")}
    >
      {say("export_file")}
    </button>
  );
  return (
    <Sheet game={game} title={say("export")} name="transfer" footer={toFile}>
      {isAlive && !game.doorway.visit && (
        <div class="pair">
          {choice("run", say("this_run"))}
          {choice("profile", say("whole_profile"))}
        </div>
      )}
      <p class="quiet">{extent === "run" ? say("export_run") : say("export_profile")}</p>
      <p class="quiet">{say("export_no_file")}</p>
      <Copy key={extent} text={text} label={say("export_text")} shown />
    </Sheet>
  );
}
