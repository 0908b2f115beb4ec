import type { VNode } from "preact";
import { isStorageTemporary } from "../../browser/platform.ts";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";

/** A lasting warning that the run is not being saved, with a way to export it. */
export function UnsavedWarning({ game }: { game: Game }): VNode | null {
  const { saves, runs } = game;
  const runError = saves.saveError ?? (isStorageTemporary() ? say("storage_temporary") : null);
  const error = saves.notesError ?? (runs.tutorial ? null : runError);
  if (error === null) return null;
  // Export is not offered, because it would be mistaken for a copy of the newer release's save.
  if (game.saves.outdated) {
    return (
      <div class="unsaved" role="alert">
        <p>{`${error} ${say("stand_in")}`}</p>
      </div>
    );
  }
  return (
    <div class="unsaved" role="alert">
      <p>{error}</p>
      {window.top !== window && (
        <a class="button" href={location.href} target="_blank" rel="noopener">
          {say("own_tab")}
        </a>
      )}
      <button type="button" onClick={() => game.openPanel({ type: "menu", page: "export" })}>
        {say("export")}
      </button>
    </div>
  );
}
