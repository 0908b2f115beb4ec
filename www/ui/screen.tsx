import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useReducer } from "preact/hooks";
import type { Game } from "../controller/game.ts";
import type { MapRenderer } from "../map/renderer.ts";
import { say } from "../page-content.ts";
import { CannotLoadPanel } from "./cannot-load-panel.tsx";
import { useBack } from "./hooks/use-back.ts";
import { Hud } from "./hud/hud.tsx";
import type { LazyAssets } from "./lazy-assets.ts";
import { TextMode } from "./text-mode/text-mode.tsx";
import { TitleScreen } from "./title/title-screen.tsx";
import { FiguresLoaded } from "./widgets/icon.tsx";

interface ScreenProps {
  game: Game;
  map: MapRenderer;
  assets: LazyAssets;
  afterRender(): void;
}

/**
 * The root component. It renders again whenever the game changes, and shows the HUD or text mode,
 * with the title, the Home screen or a panel on top.
 */
export function Screen({ game, map, assets, afterRender }: ScreenProps): VNode {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    assets.onLoaded = () => {
      map.redraw();
      refresh();
    };
    return game.addListener({ changed: refresh });
  }, [game, map, assets]);
  useLayoutEffect(afterRender);
  useErrorBoundary((error) => game.crash(error));

  const { view, play, transcript } = game;
  const panel = assets.currentPanel?.(game) ?? null;
  const isPanelPending = assets.isPanelPending(game);
  const covered = panel !== null || isPanelPending;
  // A screen reader can open a panel with neither a touch nor a key, so the fetch may not have
  // begun.
  useLayoutEffect(() => {
    if (isPanelPending) void assets.fetchPanels();
  }, [isPanelPending, assets]);
  useBack(!covered && (game.aim || play.pendingConfirm) ? () => game.cancel() : null);
  // The HUD calls the core, which cannot be trusted after a crash, so only the panel is rendered.
  if (game.crashed)
    return (
      <div class="hollowpack">
        {panel ?? (assets.panelsFailed && <CannotLoadPanel game={game} assets={assets} />)}
      </div>
    );
  const skipToText = (event: Event): void => {
    event.preventDefault();
    game.setTextMode(true);
  };
  return (
    <div
      class="hollowpack"
      data-phase={view.phase}
      data-turn={view.turn}
      data-depth={view.depth}
      data-indoors={view.place.indoors}
      data-travelling={play.travelling}
      aria-busy={isPanelPending && !assets.panelsFailed}
      data-mirrored={game.saves.setting("mirrored") === "yes"}
      onPointerDownCapture={() => game.interrupt()}
    >
      {!transcript && (
        <a class="button skip" href="?mode=text" onClick={skipToText}>
          {say("skip_to_text")}
        </a>
      )}
      {transcript ? (
        <TextMode game={game} transcript={transcript} covered={covered} />
      ) : (
        <FiguresLoaded.Provider value={assets.figuresLoaded}>
          <Hud game={game} map={map} covered={covered} />
        </FiguresLoaded.Provider>
      )}
      {game.atTitle && <TitleScreen game={game} covered={covered} />}
      <FiguresLoaded.Provider value={assets.figuresLoaded}>{panel}</FiguresLoaded.Provider>
      {isPanelPending && assets.panelsFailed && <CannotLoadPanel game={game} assets={assets} />}
    </div>
  );
}
