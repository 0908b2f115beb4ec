import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { takeFocus } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import type { Figure, HomeView } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { EventBanner } from "../banners/event-banner.tsx";
import { LessonCard } from "../guidance/guidance-cards.tsx";
import { useBack } from "../hooks/use-back.ts";
import { Bonuses } from "../house/structure-panel.tsx";
import { Vitals } from "../hud/vitals.tsx";
import { UnsavedWarning } from "../saves/unsaved-warning.tsx";
import { WayAhead } from "../ways/way-ahead.tsx";
import { ActionButton } from "../widgets/action-button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Prompt } from "../widgets/prompt.tsx";
import { HomePicture } from "./home-picture.tsx";
import { HousePlan } from "./house-plan.tsx";
import { Offer, PickButton, type Picked } from "./offer.tsx";
import { placementOf } from "./placement.ts";
import { Shelf } from "./shelf.tsx";
import { Suggestions } from "./suggestions.tsx";

interface HomeProps {
  game: Game;
  home: HomeView;
  /** A panel is open over the screen. */
  covered: boolean;
}

/**
 * The screen between caves, and inside the pack. It opens on the offer if there is one, and shows
 * the house once the choice is made, or if the player asks to look round first.
 */
export function HomeScreen({ game, home, covered }: HomeProps): VNode {
  const { view, panel, play } = game;
  const [picked, setPicked] = useState<Picked | null>(null);
  const [looksRound, setLooksRound] = useState(false);
  const isDeciding = view.offer.length > 0;
  const showsOffer = isDeciding && !looksRound;
  const placedId = panel?.type === "placing" ? panel.id : null;
  const placement = useMemo(
    () => (placedId ? placementOf(game, placedId) : null),
    [placedId, view],
  );
  const { structures } = useMemo(() => play.query({ type: "house" }), [view]);
  useBack(placement ? () => game.closePanel() : null);

  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!covered) takeFocus(screen.current);
  }, [covered, showsOffer, placedId]);

  const tool = (icon: Figure, label: string, shortcut: string, onClick: () => void): VNode => (
    <button
      type="button"
      key={label}
      class="bar-button"
      aria-keyshortcuts={shortcut}
      onClick={onClick}
    >
      <Icon figure={icon} />
      <span class="label">{label}</span>
    </button>
  );
  const onward = isDeciding ? (
    <button
      type="button"
      class="primary"
      aria-keyshortcuts="G"
      onClick={() => setLooksRound(false)}
    >
      {say("choose")}
    </button>
  ) : (
    <ActionButton game={game} action={home.leave.action} shortcut="G Y >" primary>
      {home.leave.label}
    </ActionButton>
  );
  const lesson = game.runs.tutorial?.lesson;
  const [banner] = game.notices.banners.queue;
  return (
    <section
      class="home"
      aria-label={say("home")}
      data-offer={showsOffer}
      inert={covered}
      tabIndex={-1}
      ref={screen}
    >
      <header inert={placement !== null}>
        <Vitals game={game} view={view} />
        <UnsavedWarning game={game} />
        {lesson ? <LessonCard game={game} lesson={lesson} /> : <Shelf game={game} />}
      </header>
      <div class="contents" key={showsOffer}>
        {showsOffer ? (
          <>
            <div class="glimpse">
              <HomePicture game={game} home={home} />
            </div>
            <Offer game={game} home={home} picked={picked} onPick={setPicked} />
          </>
        ) : (
          <HousePlan game={game} home={home} structures={structures} placement={placement} />
        )}
      </div>
      {banner && !covered && (
        <EventBanner key={`${banner.heading}${banner.name}`} banner={banner} />
      )}
      <div class="notes">
        {placement ? (
          <p class="placing" role="status">
            <b>{say("place_where", { name: placement.name })}</b>
            <Bonuses bonuses={placement.bonuses} />
          </p>
        ) : (
          <p class="news" role="status">
            {play.newLogLines.map(({ text }) => text).join(" ")}
          </p>
        )}
        {!placement && <WayAhead game={game} />}
        {view.pack.overflow && <p class="unmet">{view.pack.overflow}</p>}
        {!showsOffer && !placement && !lesson && (
          <Suggestions game={game} structures={structures} />
        )}
        {!covered && <Prompt game={game} />}
      </div>
      <footer>
        {placement ? (
          <button type="button" aria-keyshortcuts="Escape" onClick={() => game.closePanel()}>
            {say("cancel")}
          </button>
        ) : (
          <>
            {tool(figure("pack"), say("pack"), "I", () =>
              game.openPanel({ type: "pack", picked: null }),
            )}
            {showsOffer
              ? view.house && tool(home.figure, say("house"), "Y", () => setLooksRound(true))
              : tool(figure("craft"), say("craft"), "H", () =>
                  game.openPanel({ type: "craft", role: null }),
                )}
            {showsOffer ? (
              <PickButton game={game} home={home} picked={picked} onPick={setPicked} />
            ) : (
              onward
            )}
          </>
        )}
      </footer>
    </section>
  );
}
