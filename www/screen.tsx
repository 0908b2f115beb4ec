import type { VNode } from "preact";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { Game } from "./game/game.ts";
import { listenToGestures } from "./game/gestures.ts";
import { Bar } from "./hud/bar.tsx";
import { Chips } from "./hud/chips.tsx";
import { GuardianBar } from "./hud/guardian.tsx";
import { Messages } from "./hud/messages.tsx";
import { Openings } from "./hud/moves.tsx";
import { Arrival, Banner, Prompt, Slumber, Unsaved } from "./hud/notices.tsx";
import { SiteCard } from "./hud/site-card.tsx";
import { Vitals } from "./hud/vitals.tsx";
import { say } from "./page-content.ts";
import { currentPanel } from "./panels/current-panel.tsx";

export function Screen({ game }: { game: Game }): VNode {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const map = useRef<HTMLDivElement>(null);
  const clearing = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [holder, clear] = [map.current, clearing.current];
    if (!holder || !clear) return;
    const mounted = new AbortController();
    const resizes = new ResizeObserver(() => game.stage.fit(clear));
    game.onChange = refresh;
    holder.append(game.stage.canvas);
    // The observer reports only after the first frame, which would be drawn for no screen.
    game.stage.fit(clear);
    resizes.observe(holder);
    resizes.observe(clear);
    listenToGestures(game, mounted.signal);
    return () => {
      mounted.abort();
      resizes.disconnect();
    };
  }, [game]);

  const { view, play } = game;
  const [tiding] = game.tidings;
  const panel = currentPanel(game);
  const banner = tiding && !panel && (
    <Banner key={`${tiding.heading}${tiding.name}${tiding.text}`} tiding={tiding} />
  );
  // Then banners lie over the log, since anywhere on the map they could hide it.
  const facesGuardian = view.creatures.some(({ guardian }) => guardian);
  return (
    <div
      class="hollowpack"
      data-phase={view.phase}
      data-turn={view.turn}
      data-depth={view.depth}
      data-indoors={view.place.indoors}
      data-travelling={play.travelling}
      data-mirrored={game.saves.setting("mirrored") === "yes"}
      onPointerDownCapture={() => game.interrupt()}
    >
      <div class="table" inert={panel !== null}>
        <div class="map" ref={map} role="img" aria-label={say("map_label")} />
        {view.player.asleep && <Slumber game={game} />}
        <header class="top">
          <Vitals game={game} />
          <Chips game={game} />
          <GuardianBar view={view} />
          <Unsaved game={game} />
        </header>
        <div class="clearing" ref={clearing}>
          {game.arriving && !panel && (
            <Arrival key={`${view.seed}${view.depth}${view.place.name}`} view={view} />
          )}
          {!facesGuardian && banner}
          <div class="corner">
            <Openings game={game} />
            <SiteCard game={game} />
          </div>
        </div>
        <footer class="bottom">
          <Messages game={game}>
            {facesGuardian && banner}
            {!panel && <Prompt game={game} />}
          </Messages>
          <Bar game={game} />
        </footer>
      </div>
      {panel}
    </div>
  );
}
