import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Choice } from "../core.ts";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { ArtifactPlate } from "./entries.tsx";
import { Deed, Sheet } from "./sheet.tsx";

export function Offer({ game }: { game: Game }): VNode {
  const { offer, actions, artifacts } = game.view;
  const [picked, pick] = useState<number | null>(null);
  const held = useRef<HTMLUListElement>(null);
  const choice = (index: number | null): Choice | undefined =>
    actions.find(({ action }) => action.type === "choose_artifact" && action.index === index);
  const meal = choice(null);
  const [card, take] = picked === null ? [] : [offer[picked], choice(picked)];
  const full = offer.length > 0 && !choice(0);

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
          onClick={() => held.current?.scrollIntoView()}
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
      <h2>{say("choose")}</h2>
      <p class="quiet">{full ? say("hands_full") : say("choose_hint")}</p>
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
      {artifacts.length > 0 && <h3>{say("held")}</h3>}
      <ul class="entries" ref={held}>
        {artifacts.map((one, index) => (
          <li key={one.id}>
            <ArtifactPlate card={one} />
            {full && (
              <Deed
                game={game}
                action={{ type: "break_artifact", index }}
                spoken={say("break_named", { name: one.name })}
              >
                {say("break")}
              </Deed>
            )}
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
