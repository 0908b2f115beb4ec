import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { emptyPlots } from "../../core/snapshot.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { GrowthCard } from "./growth-card.tsx";
import { HousePicture } from "./house-picture.tsx";
import { levelText, Services } from "./structure-panel.tsx";

/**
 * The House tab of the pack's panel. It grows the house, and uses structures without climbing in.
 */
export function HousePage({ game }: { game: Game }): VNode {
  const { view } = game;
  const { house, structures } = useMemo(() => game.play.query({ type: "house" }), [view]);
  const servingFirst = structures.toSorted(
    (a, b) => Math.sign(b.services.length) - Math.sign(a.services.length),
  );
  const empty = emptyPlots(house);
  return (
    <>
      <div class="house-summary">
        {house && <HousePicture house={house} />}
        <div>
          <h3>{say("gems", { gems: view.pack.gems })}</h3>
          <p class="quiet">{say("gems_hint")}</p>
          {empty.length > 0 && <p>{say("empty_plots", { count: empty.length })}</p>}
        </div>
      </div>
      <GrowthCard game={game} />
      {structures.length > 0 && <h3>{say("built")}</h3>}
      <ul class="entries built">
        {servingFirst.map((card) => (
          <li key={card.id}>
            <InfoRow figure={card.figure} name={card.name} aside={levelText(card)}>
              <small>{card.text}</small>
            </InfoRow>
            <Services game={game} services={card.services} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function ClimbAction({ game }: { game: Game }): VNode | null {
  const { climb } = game.view.pack;
  if (!climb || game.view.home) return null;
  return (
    <ActionButton
      game={game}
      action={climb.action}
      shortcut="Y"
      primary
      idle={!!climb.obstacle}
      onDone={() => game.closePanel()}
    >
      {climb.label}
    </ActionButton>
  );
}
