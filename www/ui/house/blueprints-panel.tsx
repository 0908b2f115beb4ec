import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { Blueprint } from "../../core/api.ts";
import { emptyPlots } from "../../core/snapshot.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Bonuses, Price } from "./structure-panel.tsx";

/** Of the structures that can be paid for, this many are listed before the player asks for more. */
const MOST_SHOWN = 5;

/**
 * Lists what could be built: the free choices, or else the few that can be paid for and would gain
 * most from their place, and on request the rest. With no `plot`, picking one goes on to ask for a plot.
 */
export function BlueprintsPanel({ game, plot }: { game: Game; plot: number | null }): VNode {
  const { house, pack } = game.view;
  const empty = emptyPlots(house);
  const here = plot ?? (empty.length === 1 ? empty[0] : undefined);
  const byPlot = useMemo(
    () => empty.map((plot) => game.play.query({ type: "blueprints", plot }).blueprints),
    [game.view],
  );
  const [openId, setOpenId] = useState<string | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const blueprints = byPlot[here === undefined ? 0 : empty.indexOf(here)] ?? [];

  const row = (blueprint: Blueprint): VNode => {
    const { id, name, figure, levels, cost, bonuses, ghosts } = blueprint;
    const isOpen = id === openId;
    const level = here === undefined ? 1 : blueprint.level;
    const gained = here === undefined ? [] : bonuses.filter(({ active }) => active);
    const isBetterElsewhere = byPlot
      .flat()
      .some((one) => one.id === id && rewards(one) > gained.length);
    const [ghost] = ghosts;
    const canBuildHere = here !== undefined && ghost?.fits;
    const choosePlot = (): void => game.openPanel({ type: "placing", id });
    return (
      <div key={id} class="recipe" data-ready={cost.affordable}>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpenId(isOpen ? null : id)}>
          <InfoRow figure={figure} name={name} aside={cost.text}>
            <span>{levels[level - 1]}</span>
            <Bonuses bonuses={gained} />
            {isBetterElsewhere && (
              <small class="takes">
                {here === undefined ? say("has_a_plot") : say("better_elsewhere")}
              </small>
            )}
            {here !== undefined && !ghost?.fits && <small class="unmet">{say("no_room")}</small>}
          </InfoRow>
        </button>
        {cost.affordable && canBuildHere && (
          <ActionButton
            game={game}
            action={ghost.place.action}
            ariaLabel={ghost.place.label}
            onDone={() => game.closePanel()}
          >
            {say("build")}
          </ActionButton>
        )}
        {cost.affordable && here === undefined && (
          <button type="button" aria-label={say("place_named", { name })} onClick={choosePlot}>
            {say("place")}
          </button>
        )}
        {isOpen && (
          <div class="recipe-details">
            <Price cost={cost} />
            <Bonuses
              bonuses={bonuses
                .filter((one) => !gained.includes(one))
                .map((one) => ({ ...one, active: false }))}
            />
            {levels.slice(level).map((text, index) => (
              <small key={text}>
                <b>{say("level", { level: level + index + 1 })}:</b> {text}
              </small>
            ))}
            <small>{blueprint.siege}</small>
            {cost.affordable && here !== undefined && empty.length > 1 && (
              <button type="button" onClick={choosePlot}>
                {say("another_plot")}
              </button>
            )}
          </div>
        )}
      </div>
    );
  };
  const section = (title: string, listed: Blueprint[]): VNode | null =>
    listed.length > 0 ? (
      <section>
        <h3>{title}</h3>
        {listed.map(row)}
      </section>
    ) : null;

  const free = blueprints.filter(({ cost }) => cost.free);
  const outOfReach = blueprints.filter(({ cost }) => !cost.affordable);
  const affordable = blueprints.filter(({ cost }) => cost.affordable && !cost.free);
  const gainOf = ({ id }: Blueprint): number =>
    Math.max(
      ...(here === undefined ? byPlot.flat() : blueprints).map((one) =>
        one.id === id ? rewards(one) : 0,
      ),
    );
  affordable.sort((a, b) => gainOf(b) - gainOf(a));
  const isWhole = showsAll || outOfReach.length === blueprints.length;
  // A free structure is the decision at hand, so nothing that costs gems competes with it.
  const shown = isWhole ? affordable : affordable.slice(0, free.length > 0 ? 0 : MOST_SHOWN);
  const hidden = isWhole ? 0 : blueprints.length - free.length - shown.length;
  const spot = house?.plots[here ?? -1]?.spot;
  const title = spot ? say("build_by", { name: spot.name }) : say("build_what");
  return (
    <Panel game={game} title={title} name="blueprints" shortcut="B">
      {spot && <p class="quiet">{spot.text}</p>}
      {section(say("build_free"), free)}
      {section(say("build_now", { gems: pack.gems }), shown)}
      {isWhole && section(say("build_later"), outOfReach)}
      {hidden > 0 && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {say("build_more", { count: hidden })}
        </button>
      )}
    </Panel>
  );
}

function rewards({ bonuses, ghosts }: Blueprint): number {
  return ghosts[0]?.fits ? bonuses.filter(({ active }) => active).length : 0;
}
