import type { VNode } from "preact";
import type { Game } from "../controller/game.ts";
import { say } from "../page-content.ts";
import { useBack } from "./hooks/use-back.ts";
import type { LazyAssets } from "./lazy-assets.ts";

/**
 * Replaces a panel whose script could not be fetched. The run is saved, so a reload loses nothing.
 */
export function CannotLoadPanel({ game, assets }: { game: Game; assets: LazyAssets }): VNode {
  const close = game.panel && !game.crashed ? () => game.closePanel() : null;
  useBack(close);
  return (
    <div class="overlay">
      <div class="scrim" />
      <section class="panel" role="alert">
        <header>
          <h2>{say("title")}</h2>
        </header>
        <p class="contents">{say("cannot_load_panel")}</p>
        <footer>
          <button type="button" class="primary" onClick={() => assets.fetchPanels()}>
            {say("try_again")}
          </button>
          <button type="button" onClick={() => location.reload()}>
            {say("reload")}
          </button>
          {close && (
            <button type="button" onClick={close}>
              {say("close")}
            </button>
          )}
        </footer>
      </section>
    </div>
  );
}
