import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { chamberAtHand, needsClearMap, puzzleAtHand, seesGuardian } from "../../core/snapshot.ts";
import type { MapRenderer } from "../../map/renderer.ts";
import { say } from "../../page-content.ts";
import { Briefing } from "../banners/briefing.tsx";
import { EventBanner } from "../banners/event-banner.tsx";
import { PlaceBanner } from "../banners/place-banner.tsx";
import { SleepOverlay } from "../climate/sleep-overlay.tsx";
import { GuardianBar } from "../creatures/guardian-bar.tsx";
import { SiteCard } from "../gathering/site-card.tsx";
import { LessonCard, TipCard } from "../guidance/guidance-cards.tsx";
import { LogRow } from "../log/log-row.tsx";
import { UnderfootButtons } from "../movement/underfoot-buttons.tsx";
import { quietChamber } from "../puzzles/puzzle-buttons.tsx";
import { PuzzleCard } from "../puzzles/puzzle-card.tsx";
import { UnsavedWarning } from "../saves/unsaved-warning.tsx";
import { Bar } from "./bar.tsx";
import { Chips } from "./chips.tsx";
import { CornerButtons } from "./corner-buttons.tsx";
import { HudPrompt } from "./hud-prompt.tsx";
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
  const corner = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [holder, viewportBox] = [mapHolder.current, viewport.current];
    const buttons = corner.current?.firstElementChild;
    if (!holder || !viewportBox || !corner.current || !buttons) return;

    const resizes = new ResizeObserver(() => map.fit(viewportBox));
    holder.append(map.canvas);
    // The observer reports only after the first frame, so the canvas is sized once beforehand.
    map.fit(viewportBox);
    resizes.observe(holder);
    resizes.observe(viewportBox);
    const shifts = new ResizeObserver(() => map.setCornerButtons(buttons));
    for (const one of [viewportBox, corner.current, buttons])
      shifts.observe(one, { box: "border-box" });

    return () => {
      resizes.disconnect();
      shifts.disconnect();
    };
  }, [map]);

  const { view, atTitle } = game;
  const { banners, tips } = game.notices;
  const { tutorial } = game.runs;
  const [nextBanner] = banners.queue;
  const banner = nextBanner && !covered && (
    <EventBanner
      key={`${nextBanner.heading}${nextBanner.name}${nextBanner.text}`}
      banner={nextBanner}
    />
  );
  const briefing = game.notices.briefing && !covered && (
    <Briefing lines={game.notices.briefing} hunted={view.player.hunted} />
  );
  const keepsClear = needsClearMap(view);
  const [puzzle, isInChamber] = [puzzleAtHand(view), chamberAtHand(view) !== null];
  const puzzleCard = puzzle && <PuzzleCard game={game} puzzle={puzzle} />;
  const lesson = tutorial?.lesson && !atTitle && !covered && (
    <LessonCard game={game} lesson={tutorial.lesson} />
  );

  const hasRoomForTip = !covered && !briefing && !banner && !banners.showsPlaceName;
  const tip = tips.shown && hasRoomForTip && <TipCard key={tips.shown.line} tip={tips.shown} />;
  // In a house or a waystation the camera stops at the walls, so the player may be under the top
  // notices.
  const isWalled = view.place.indoors || view.place.waystation !== null;
  const tipPlace = keepsClear ? "log" : isWalled ? "corner" : "top";
  const isAtTop = isWalled && view.player.y < view.map.height / 2;
  const briefingPlace = view.player.hunted || isInChamber ? "log" : isAtTop ? "corner" : "top";
  return (
    <div class="hud" inert={covered} data-titled={atTitle} data-guardian={seesGuardian(view)}>
      <div class="map" ref={mapHolder} role="img" aria-label={say("map_label")} />
      {view.player.asleep && <SleepOverlay game={game} />}
      <header class="top" inert={atTitle}>
        <Vitals game={game} />
        <Chips game={game} />
        <GuardianBar view={view} />
        <UnsavedWarning game={game} />
      </header>
      <div class="viewport" ref={viewport} inert={atTitle}>
        {!isInChamber && lesson}
        {!keepsClear && !lesson && hasRoomForTip && !tip && puzzleCard}
        {tipPlace === "top" && tip}
        {briefingPlace === "top" && briefing}
        {banners.showsPlaceName && !briefing && !covered && !isInChamber && (
          <PlaceBanner
            key={`${view.seed}${view.depth}${view.place.name}${banners.room}`}
            view={view}
            room={banners.room}
          />
        )}
        {!keepsClear && banner}
        <div class="corner" ref={corner}>
          <CornerButtons game={game} />
          {!isInChamber && !puzzle?.pull && <SiteCard game={game} />}
          {tipPlace === "corner" && tip}
          {briefingPlace === "corner" && briefing}
        </div>
      </div>
      <footer class="bottom" inert={atTitle}>
        <LogRow game={game} cover={quietChamber(view) && puzzleCard}>
          {isInChamber && lesson}
          {keepsClear && banner}
          {briefingPlace === "log" && briefing}
          {tipPlace === "log" && tip}
          {!covered && !atTitle && <HudPrompt game={game} />}
          <UnderfootButtons game={game} />
        </LogRow>
        <Bar game={game} map={map} />
      </footer>
    </div>
  );
}
