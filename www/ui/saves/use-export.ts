import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { writeExport } from "../../controller/saves/export-file.ts";
import { save_run } from "../../core/api.ts";
import { errorMessage } from "../../core/errors.ts";

export type ExportScope = "run" | "profile";

/**
 * Returns an export's text, or null until it is ready. It is made early, since Safari allows
 * copying only during a tap.
 */
export function useExport(game: Game, scope: ExportScope): string | null {
  const [made, setMade] = useState<{ scope: ExportScope; text: string } | null>(null);
  useEffect(() => {
    const { ownRun } = game.runs;
    const run = ownRun && save_run(ownRun);
    const data = scope === "run" && run ? { run } : game.saves.backup(run);
    if (typeof data === "string") game.showMessage(data);
    else {
      writeExport(data).then(
        (text) => setMade({ scope, text }),
        (error) => game.showMessage(errorMessage(error)),
      );
    }
  }, [game, scope]);
  return made?.scope === scope ? made.text : null;
}
