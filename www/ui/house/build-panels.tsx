import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { PanelState } from "../../controller/panel-state.ts";
import type { Blueprint } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Bonuses, Price } from "./structure-panel.tsx";

/** Lists the structures that could be built on a plot. */
export function BlueprintsPanel({ game, plot }: { game: Game; plot: number }): VNode {
  const { blueprints } = useMemo(() => game.play.query({ type: "blueprints", plot }), [plot]);
  const row = (blueprint: Blueprint): VNode => {
    const { id, name, figure, levels, cost, bonuses, ghosts } = blueprint;
    return (
      <div key={id} class="recipe" data-ready={cost.affordable}>
        <button
          type="button"
          onClick={() => game.openPanel({ type: "ghost", plot, blueprint, turns: 0 })}
        >
          <InfoRow figure={figure} name={name} aside={cost.text}>
            <small>{levels[0]}</small>
            <Bonuses bonuses={bonuses.filter(({ active }) => active)} />
            {!ghosts.some(({ fits }) => fits) && <small class="unmet">{say("no_room")}</small>}
          </InfoRow>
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
      onClick={() => game.openPanel({ type: "blueprints", plot: next })}
    >
      {say("next_plot")}
    </button>
  );
  return (
    <Panel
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
    </Panel>
  );
}

type GhostState = Extract<PanelState, { type: "ghost" }>;

/**
 * Describes the structure that the map is previewing. Nothing is paid until the player taps Build.
 */
export function GhostPanel({ game, panel }: { game: Game; panel: GhostState }): VNode | null {
  const { plot, blueprint, turns } = panel;
  const { name, levels, bonuses, cost, ghosts, siege } = blueprint;
  const ghost = ghosts[turns];
  if (!ghost) return null;
  const { action, obstacle } = ghost.place;
  const back = (): void => game.openPanel({ type: "blueprints", plot });
  const footer = (
    <>
      <ActionButton
        game={game}
        action={action}
        shortcut="G"
        primary
        idle={!!obstacle}
        onDone={() => game.closePanel()}
      >
        {say("build")}
      </ActionButton>
      <button
        type="button"
        aria-keyshortcuts="T"
        onClick={() => game.openPanel({ ...panel, turns: (turns + 1) % ghosts.length })}
      >
        {say("turn")}
      </button>
      <button type="button" aria-keyshortcuts="B" onClick={back}>
        {say("back")}
      </button>
    </>
  );
  return (
    <Panel game={game} title={name} kind="peek" name="plot" footer={footer} onBack={back}>
      {!ghost.fits && (
        <p class="unmet" role="status">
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
    </Panel>
  );
}
