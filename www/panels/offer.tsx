import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Choice } from "../core.ts";
import { reveal } from "../game/focus.ts";
import type { Game } from "../game/game.ts";
import { canGrow } from "../game/house.ts";
import { Lesson } from "../hud/counsel.tsx";
import { Banner } from "../hud/notices.tsx";
import { say } from "../page-content.ts";
import { ArtifactPlate, Gems } from "./artifact-card.tsx";
import { HeldArtifacts } from "./artifacts.tsx";
import { Growth } from "./growth.tsx";
import { Deed, Sheet } from "./sheet.tsx";

export function Offer({ game }: { game: Game }): VNode {
  const { offer, actions, artifacts, artifact_places, pack } = game.view;
  const [picked, pick] = useState<number | null>(null);
  const held = useRef<HTMLHeadingElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  // What came of a breaking is told at the top.
  useLayoutEffect(() => reveal(heading.current), [game.view]);
  const choice = (index: number | null): Choice | undefined =>
    actions.find(({ action }) => action.type === "choose_artifact" && action.index === index);
  const meal = choice(null);
  const [card, take] = picked === null ? [] : [offer[picked], choice(picked)];
  const full = offer.length > 0 && !choice(0);
  const lesson = game.runs.tutorial?.lesson;

  const footer = (
    <>
      {card && take ? (
        <Deed game={game} action={take.action} shortcut="G" primary>
          {say("take_named", { name: card.name })}
        </Deed>
      ) : (
        <button
          type="button"
          class="primary"
          disabled={!full}
          onClick={() => reveal(held.current, "top")}
        >
          {full ? say("break_first") : say("choose_first")}
        </button>
      )}
      {meal && (
        <Deed game={game} action={meal.action} shortcut="E">
          {meal.label}
        </Deed>
      )}
    </>
  );
  return (
    <Sheet game={game} title={say("choose")} kind="page" name="offer" footer={footer}>
      <h2 ref={heading}>{say("choose")}</h2>
      {lesson ? (
        <Lesson game={game} lesson={lesson} />
      ) : (
        <p class="quiet">{full ? say("hands_full") : say("choose_hint")}</p>
      )}
      {game.banners.tidings.map((tiding) => (
        <Banner key={tiding.name} tiding={tiding} />
      ))}
      {pack.overflow && (
        <p class="lacking" role="status">
          {pack.overflow}
        </p>
      )}
      {canGrow(pack) && <Growth game={game} />}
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
            <ArtifactPlate card={one} />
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
    </Sheet>
  );
}
