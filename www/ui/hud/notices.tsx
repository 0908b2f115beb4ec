import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { chamberAtHand, needsClearMap, puzzleAtHand } from "../../core/snapshot.ts";
import { Briefing } from "../banners/briefing.tsx";
import { EventBanner } from "../banners/event-banner.tsx";
import { PlaceBanner } from "../banners/place-banner.tsx";
import { LessonCard, TipCard } from "../guidance/guidance-cards.tsx";
import { PuzzleCard } from "../puzzles/puzzle-card.tsx";

/**
 * Shares the passing notices among the top of the viewport, its bottom and the log. They go over
 * the log when they might hide a creature or a board.
 */
export function placeNotices(
  game: Game,
  covered: boolean,
): Record<"top" | "corner" | "log", VNode> {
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
  const namesPlace =
    banners.showsPlaceName && !briefing && !covered && !isInChamber && !view.player.hunted;
  return {
    top: (
      <>
        {!isInChamber && lesson}
        {!keepsClear && !lesson && hasRoomForTip && !tip && puzzle && (
          <PuzzleCard game={game} puzzle={puzzle} />
        )}
        {tipPlace === "top" && tip}
        {briefingPlace === "top" && briefing}
        {namesPlace && (
          <PlaceBanner
            key={`${view.seed}${view.depth}${view.place.name}${banners.room}`}
            view={view}
            room={banners.room}
          />
        )}
        {!keepsClear && banner}
      </>
    ),
    corner: (
      <>
        {tipPlace === "corner" && tip}
        {briefingPlace === "corner" && briefing}
      </>
    ),
    log: (
      <>
        {isInChamber && lesson}
        {keepsClear && banner}
        {briefingPlace === "log" && briefing}
        {tipPlace === "log" && tip}
      </>
    ),
  };
}
