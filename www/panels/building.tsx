import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Blueprint } from "../core.ts";
import type { Game, Panel } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Plate } from "./entries.tsx";
import { Deed, Sheet } from "./sheet.tsx";
import { Bonuses, Price } from "./structure.tsx";

/** What could stand on a plot. */
export function Blueprints({ game, plot }: { game: Game; plot: number }): VNode {
  const { blueprints } = useMemo(() => game.play.ask({ type: "blueprints", plot }), [plot]);
  const row = (blueprint: Blueprint): VNode => {
    const { id, name, figure, levels, cost, bonuses, ghosts } = blueprint;
    return (
      <div key={id} class="recipe" data-ready={cost.affordable}>
        <button
          type="button"
          onClick={() => game.open({ type: "ghost", plot, blueprint, turns: 0 })}
        >
          <Plate figure={figure} name={name} aside={cost.text}>
            <small>{levels[0]}</small>
            <Bonuses bonuses={bonuses.filter(({ active }) => active)} />
            {!ghosts.some(({ fits }) => fits) && <small class="lacking">{say("no_room")}</small>}
          </Plate>
        </button>
      </div>
    );
  };
  const ready = blueprints.filter(({ cost }) => cost.affordable);
  const rest = blueprints.filter(({ cost }) => !cost.affordable);
  const empty =
    game.view.house?.plots.flatMap(({ structure }, at) => (structure ? [] : [at])) ?? [];
  const next = empty.find((other) => other > plot) ?? empty[0] ?? plot;
  const footer = next !== plot && (
    <button
      type="button"
      aria-keyshortcuts="N"
      onClick={() => game.open({ type: "blueprints", plot: next })}
    >
      {say("next_plot")}
    </button>
  );
  return (
    <Sheet
      game={game}
      title={say("build_what")}
      kind="peek"
      name="plot blueprints"
      shortcut="B"
      footer={footer}
    >
      {ready.length === 0 && (
        <p class="quiet">{say("cannot_build", { gems: game.view.pack.gems })}</p>
      )}
      {ready.map(row)}
      {rest.length > 0 && <h3>{say("build_later")}</h3>}
      {rest.map(row)}
    </Sheet>
  );
}

type GhostPanel = Extract<Panel, { type: "ghost" }>;

/** The terms of the ghost that the map is showing. Nothing is paid until Build. */
export function GhostTerms({ game, panel }: { game: Game; panel: GhostPanel }): VNode | null {
  const { plot, blueprint, turns } = panel;
  const { name, levels, bonuses, cost, ghosts, siege } = blueprint;
  const ghost = ghosts[turns];
  if (!ghost) return null;
  const { action, obstacle } = ghost.place;
  const back = (): void => game.open({ type: "blueprints", plot });
  const footer = (
    <>
      <Deed
        game={game}
        action={action}
        shortcut="G"
        primary
        idle={!!obstacle}
        onDone={() => game.open(null)}
      >
        {say("build")}
      </Deed>
      <button
        type="button"
        aria-keyshortcuts="T"
        onClick={() => game.open({ ...panel, turns: (turns + 1) % ghosts.length })}
      >
        {say("turn")}
      </button>
      <button type="button" aria-keyshortcuts="B" onClick={back}>
        {say("back")}
      </button>
    </>
  );
  return (
    <Sheet game={game} title={name} kind="peek" name="plot" footer={footer} onBack={back}>
      {!ghost.fits && (
        <p class="lacking" role="status">
          {obstacle}
        </p>
      )}
      <p>{levels[0]}</p>
      <Price cost={cost} />
      <Bonuses bonuses={bonuses} />
      {levels.slice(1).map((text, index) => (
        <small key={index}>
          <b>{say("level", { level: index + 2 })}:</b> {text}
        </small>
      ))}
      <small>{siege}</small>
    </Sheet>
  );
}
