import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { save_run } from "../core.ts";
import type { Game } from "../game/game.ts";
import { wrap } from "../game/parcel.ts";
import { download } from "../game/save-file.ts";
import { say } from "../page-content.ts";
import { Copy } from "./copy.tsx";
import { Sheet } from "./sheet.tsx";

type Extent = "run" | "profile";

export function Export({ game }: { game: Game }): VNode {
  const isAlive = game.view.phase !== "dead";
  const [extent, setExtent] = useState<Extent>(isAlive ? "run" : "profile");
  const [made, setMade] = useState<{ extent: Extent; text: string } | null>(null);
  // Made beforehand, since Safari lets a page copy only during the tap itself.
  useEffect(() => {
    const run = save_run(game.play.run);
    const parcel = extent === "run" ? { run } : game.saves.backup(isAlive ? run : null);
    if (typeof parcel === "string") game.cancel(parcel);
    else void wrap(parcel).then((text) => setMade({ extent, text }));
  }, [game, extent, isAlive]);
  const text = made?.extent === extent ? made.text : null;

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
      {window.top !== window && <p class="quiet">{say("export_framed")}</p>}
      <Copy key={extent} text={text} label={say("export_text")} />
    </Sheet>
  );
}
