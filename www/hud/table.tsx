import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../game/game.ts";
import { listenToGestures } from "../game/gestures.ts";
import { isWary } from "../game/wary.ts";
import { say } from "../page-content.ts";
import { Bar } from "./bar.tsx";
import { Briefing } from "./briefing.tsx";
import { Chips } from "./chips.tsx";
import { Lesson, Tip } from "./counsel.tsx";
import { GuardianBar } from "./guardian.tsx";
import { Messages } from "./messages.tsx";
import { Openings } from "./moves.tsx";
import { Arrival, Banner, Prompt, Slumber, Unsaved } from "./notices.tsx";
import { SiteCard } from "./site-card.tsx";
import { MoreUnderfoot } from "./underfoot.tsx";
import { Vitals } from "./vitals.tsx";

/** The map, and the bars that float over it. */
export function Table({ game, covered }: { game: Game; covered: boolean }): VNode {
  const map = useRef<HTMLDivElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const corner = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [holder, clear] = [map.current, clearing.current];
    const buttons = corner.current?.firstElementChild;
    if (!holder || !clear || !corner.current || !buttons) return;
    const mounted = new AbortController();
    const resizes = new ResizeObserver(() => game.stage.fit(clear));
    holder.append(game.stage.canvas);
    // The observer reports only after the first frame, which would be drawn for no screen.
    game.stage.fit(clear);
    resizes.observe(holder);
    resizes.observe(clear);
    const shifts = new ResizeObserver(() => game.stage.avoid(buttons));
    for (const one of [clear, corner.current, buttons]) shifts.observe(one, { box: "border-box" });
    listenToGestures(game, mounted.signal);
    return () => {
      mounted.abort();
      resizes.disconnect();
      shifts.disconnect();
    };
  }, [game]);

  const { view } = game;
  const [tiding] = game.banners.tidings;
  const banner = tiding && !covered && (
    <Banner key={`${tiding.heading}${tiding.name}${tiding.text}`} tiding={tiding} />
  );
  const briefing = game.briefing && !covered && (
    <Briefing lines={game.briefing} hunted={view.player.hunted} />
  );
  const wary = isWary(view);
  const { tips } = game;
  const { atTitle, tutorial } = game.runs;
  const hasRoomForTip = !covered && !briefing && !banner && !game.banners.arriving;
  const tip = tips.shown && hasRoomForTip && <Tip key={tips.shown.line} tip={tips.shown} />;
  // Within walls the map stops at the room's edge, so the player can be at the top.
  const isWalled = view.place.indoors || view.place.waystation !== null;
  const tipPlace = wary ? "log" : isWalled ? "corner" : "top";
  const isAtTop = isWalled && view.player.y < view.map.height / 2;
  const briefingPlace = view.player.hunted ? "log" : isAtTop ? "corner" : "top";
  return (
    <div class="table" inert={covered} data-titled={atTitle}>
      <div class="map" ref={map} role="img" aria-label={say("map_label")} />
      {view.player.asleep && <Slumber game={game} />}
      <header class="top" inert={atTitle}>
        <Vitals game={game} />
        <Chips game={game} />
        <GuardianBar view={view} />
        <Unsaved game={game} />
      </header>
      <div class="clearing" ref={clearing} inert={atTitle}>
        {tutorial?.lesson && !atTitle && !covered && (
          <Lesson game={game} lesson={tutorial.lesson} />
        )}
        {tipPlace === "top" && tip}
        {briefingPlace === "top" && briefing}
        {game.banners.arriving && !briefing && !covered && (
          <Arrival key={`${view.seed}${view.depth}${view.place.name}`} view={view} />
        )}
        {!wary && banner}
        <div class="corner" ref={corner}>
          <Openings game={game} />
          <SiteCard game={game} />
          {tipPlace === "corner" && tip}
          {briefingPlace === "corner" && briefing}
        </div>
      </div>
      <footer class="bottom" inert={atTitle}>
        <Messages game={game}>
          {wary && banner}
          {briefingPlace === "log" && briefing}
          {tipPlace === "log" && tip}
          {!covered && !atTitle && <Prompt game={game} />}
          <MoreUnderfoot game={game} />
        </Messages>
        <Bar game={game} />
      </footer>
    </div>
  );
}
