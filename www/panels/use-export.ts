import { useEffect, useState } from "preact/hooks";
import { save_run } from "../core.ts";
import type { Game } from "../game/game.ts";
import { wrap } from "../game/parcel.ts";
import { sentenceOf } from "../game/refusal.ts";

export type Extent = "run" | "profile";

/** An export's text, or null until it is ready. Safari lets a page copy only during the tap itself. */
export function useExport(game: Game, extent: Extent): string | null {
  const [made, setMade] = useState<{ extent: Extent; text: string } | null>(null);
  useEffect(() => {
    const { own } = game.runs;
    const run = own && save_run(own);
    const parcel = extent === "run" && run ? { run } : game.saves.backup(run);
    if (typeof parcel === "string") game.cancel(parcel);
    else {
      wrap(parcel).then(
        (text) => setMade({ extent, text }),
        (error) => game.cancel(sentenceOf(error)),
      );
    }
  }, [game, extent]);
  return made?.extent === extent ? made.text : null;
}
