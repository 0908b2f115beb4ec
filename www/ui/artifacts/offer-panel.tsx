import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { scrollIntoPanel } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import type { Choice } from "../../core/api.ts";
import { canGrow } from "../../core/snapshot.ts";
import { say } from "../../page-content.ts";
import { EventBanner } from "../banners/event-banner.tsx";
import { LessonCard } from "../guidance/guidance-cards.tsx";
import { GrowthCard } from "../house/growth-card.tsx";
import { Gems } from "../pack/gems.tsx";
import { ActionButton } from "../widgets/action-button.tsx";
import { Panel } from "../widgets/panel.tsx";
import { ArtifactInfo } from "./artifact-info.tsx";
import { HeldArtifacts } from "./artifacts-page.tsx";

/** The choice of an Artifact or a meal between two caves. */
export function OfferPanel({ game }: { game: Game }): VNode {
  const { offer, actions, artifacts, artifact_places, pack } = game.view;
  const [picked, pick] = useState<number | null>(null);
  const held = useRef<HTMLHeadingElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  // The result of breaking an Artifact appears at the top, so the panel scrolls there.
  useLayoutEffect(() => scrollIntoPanel(heading.current), [game.view]);
  const choice = (index: number | null): Choice | undefined =>
    actions.find(({ action }) => action.type === "choose_artifact" && action.index === index);
  const meal = choice(null);
  const [card, take] = picked === null ? [] : [offer[picked], choice(picked)];
  const full = offer.length > 0 && !choice(0);
  const lesson = game.runs.tutorial?.lesson;

  const footer = (
    <>
      {card && take ? (
        <ActionButton game={game} action={take.action} shortcut="G" primary>
          {say("take_named", { name: card.name })}
        </ActionButton>
      ) : (
        <button
          type="button"
          class="primary"
          disabled={!full}
          onClick={() => scrollIntoPanel(held.current, "top")}
        >
          {full ? say("break_first") : say("choose_first")}
        </button>
      )}
      {meal && (
        <ActionButton game={game} action={meal.action} shortcut="E">
          {meal.label}
        </ActionButton>
      )}
    </>
  );
  return (
    <Panel game={game} title={say("choose")} kind="page" name="offer" footer={footer}>
      <h2 ref={heading}>{say("choose")}</h2>
      {lesson ? (
        <LessonCard game={game} lesson={lesson} />
      ) : (
        <p class="quiet">{full ? say("hands_full") : say("choose_hint")}</p>
      )}
      {game.notices.banners.queue.map((banner) => (
        <EventBanner key={banner.name} banner={banner} />
      ))}
      {pack.overflow && (
        <p class="unmet" role="status">
          {pack.overflow}
        </p>
      )}
      {canGrow(pack) && <GrowthCard game={game} />}
      <div class="cards">
        {offer.map((one, index) => (
          <button
            type="button"
            key={one.id}
            class="card"
            aria-pressed={index === picked}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => pick(index)}
          >
            <ArtifactInfo card={one} />
          </button>
        ))}
      </div>
      {artifacts.length > 0 && (
        <h3 ref={held}>
          {say("held", { held: artifacts.length, places: artifact_places })}
          <Gems count={pack.gems} label={say("gems", { gems: pack.gems })} />
        </h3>
      )}
      <HeldArtifacts game={game} />
    </Panel>
  );
}
