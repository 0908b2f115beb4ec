import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../game/game.ts";
import { isAtHome } from "../game/house.ts";
import { say } from "../page-content.ts";
import { Plate } from "./entries.tsx";
import { Growth } from "./growth.tsx";
import { HousePicture } from "./house-picture.tsx";
import { Deed } from "./sheet.tsx";
import { levelWords, Services } from "./structure.tsx";

/** The house from outside: growing it, and using what is built without climbing in. */
export function HousePage({ game }: { game: Game }): VNode {
  const { view } = game;
  const { house, structures } = useMemo(() => game.play.ask({ type: "house" }), [view]);
  const servingFirst = structures.toSorted(
    (a, b) => Math.sign(b.services.length) - Math.sign(a.services.length),
  );
  const empty = house?.plots.flatMap(({ structure }, plot) => (structure ? [] : [plot])) ?? [];
  return (
    <>
      <div class="homestead">
        {house && <HousePicture house={house} />}
        <div>
          <h3>{say("gems", { gems: view.pack.gems })}</h3>
          <p class="quiet">{say("gems_hint")}</p>
          {empty.length > 0 && <p>{say("empty_plots", { count: empty.length })}</p>}
        </div>
      </div>
      <Growth game={game} />
      {structures.length > 0 && <h3>{say("built")}</h3>}
      <ul class="entries built">
        {servingFirst.map((card) => (
          <li key={card.id}>
            <Plate figure={card.figure} name={card.name} aside={levelWords(card)}>
              <small>{card.text}</small>
            </Plate>
            <Services game={game} services={card.services} />
          </li>
        ))}
      </ul>
      {isAtHome(view) && empty.length === 0 && <p class="quiet">{say("no_plot")}</p>}
    </>
  );
}

export function Climb({ game }: { game: Game }): VNode | null {
  const { climb } = game.view.pack;
  if (!climb) return null;
  return (
    <Deed
      game={game}
      action={climb.action}
      shortcut="Y"
      primary
      idle={!!climb.obstacle}
      onDone={() => game.open(null)}
    >
      {climb.label}
    </Deed>
  );
}
