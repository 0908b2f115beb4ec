import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterPaint } from "../../browser/after-paint.ts";
import type { Game } from "../../controller/game.ts";
import { isDangerNear, seesGuardian } from "../../core/snapshot.ts";
import { NO_COVERS } from "../../map/camera.ts";
import type { MapRenderer } from "../../map/renderer.ts";
import { say } from "../../page-content.ts";
import { GuardianBar } from "../creatures/guardian-bar.tsx";
import { ReplayBar } from "../ending/replay-bar.tsx";
import { SiteCard } from "../gathering/site-card.tsx";
import { useStableCallback } from "../hooks/use-stable-callback.ts";
import { LogRow } from "../log/log-row.tsx";
import { quietChamber } from "../puzzles/puzzle-buttons.ts";
import { PuzzleCard } from "../puzzles/puzzle-card.tsx";
import { UnsavedWarning } from "../saves/unsaved-warning.tsx";
import { Bar } from "./bar.tsx";
import { Chips } from "./chips.tsx";
import { CornerButton } from "./corner-button.tsx";
import { measureCovers } from "./covers.ts";
import { HudPrompt } from "./hud-prompt.tsx";
import { placeNotices } from "./notices.tsx";
import { Vitals } from "./vitals.tsx";

interface HudProps {
  game: Game;
  map: MapRenderer;
  /** A panel is open over the HUD. */
  covered: boolean;
}

/**
 * Lays out the map and all that floats over it. The viewport is the part that the top and bottom
 * bars leave free. Banners and tips go there, or over the log when they might hide a creature or a board.
 */
export function Hud({ game, map, covered }: HudProps): VNode {
  const mapHolder = useRef<HTMLDivElement>(null);
  const viewport = useRef<HTMLDivElement>(null);
  const { atTitle, replay } = game;
  const view = replay?.view ?? game.view;

  // Measuring needs the layout, which after the paint costs nothing.
  const updateCovers = useStableCallback(() => {
    const [box, hud] = [viewport.current, viewport.current?.parentElement];
    if (box && hud) map.setCovers(isDangerNear(view) ? measureCovers(hud, box) : NO_COVERS);
  });
  useLayoutEffect(() => {
    if (isDangerNear(view)) afterPaint(updateCovers);
    else map.setCovers(NO_COVERS);
  });
  useLayoutEffect(() => {
    const [holder, viewportBox] = [mapHolder.current, viewport.current];
    if (!holder || !viewportBox) return;

    const resizes = new ResizeObserver(() => {
      map.fit(viewportBox);
      updateCovers();
    });
    holder.append(map.canvas);
    // The observer reports only after the first frame, so the canvas is sized once beforehand.
    map.fit(viewportBox);
    resizes.observe(holder);
    resizes.observe(viewportBox);
    return () => resizes.disconnect();
  }, [map]);

  const notices = replay ? null : placeNotices(game, covered);
  const chamber = quietChamber(view);
  return (
    <div class="hud" inert={covered} data-titled={atTitle} data-guardian={seesGuardian(view)}>
      <div class="map" ref={mapHolder} role="img" aria-label={say("map_label")} />
      <header class="top" inert={atTitle || replay !== null}>
        <Vitals game={game} view={view} />
        {!replay && <Chips game={game} />}
        <GuardianBar view={view} />
        <UnsavedWarning game={game} />
      </header>
      <div class="viewport" ref={viewport} inert={atTitle}>
        {notices?.top}
        <div class="corner">
          {!replay && <SiteCard game={game} />}
          {notices?.corner}
        </div>
      </div>
      <footer class="bottom" inert={atTitle}>
        {replay ? (
          <ReplayBar game={game} turn={replay} />
        ) : (
          <>
            <LogRow game={game} cover={chamber && <PuzzleCard game={game} puzzle={chamber} />}>
              {notices?.log}
              {!covered && !atTitle && <HudPrompt game={game} />}
              <CornerButton game={game} />
            </LogRow>
            <Bar game={game} map={map} />
          </>
        )}
      </footer>
    </div>
  );
}
