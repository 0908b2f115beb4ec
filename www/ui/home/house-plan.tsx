import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { HomeView, PlotView, StructureCard } from "../../core/api.ts";
import { pictureBounds } from "../../map/house/picture.ts";
import { figure, say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";
import { HomePicture } from "./home-picture.tsx";
import type { Placement } from "./placement.ts";

interface HousePlanProps {
  game: Game;
  home: HomeView;
  structures: StructureCard[];
  placement: Placement | null;
}

/** The picture of the home, with a button over each plot and over the wall of trophies. */
export function HousePlan(props: HousePlanProps): VNode {
  const { game, home, placement } = props;
  const { house } = game.view;
  const { left, top, right, bottom } = pictureBounds(house);
  return (
    <div class="scene" style={{ "--across": right - left, "--down": bottom - top }}>
      <div class="plan" key={house?.stage} style={{ "--left": left, "--top": top }}>
        <HomePicture game={game} home={home} />
        {home.trophies.length + home.catch.length > 0 && !placement && (
          <button
            type="button"
            class="bare keepsakes"
            aria-label={say("keepsakes")}
            onClick={() => game.openPanel({ type: "keepsakes" })}
          />
        )}
        {house?.plots.map((view, plot) => (
          <Plot key={plot} {...props} plot={plot} view={view} />
        ))}
      </div>
    </div>
  );
}

function Plot(props: HousePlanProps & { plot: number; view: PlotView }): VNode {
  const { game, placement, plot } = props;
  const { at, spot, structure } = props.view;
  const card = props.structures.find((one) => one.plot === plot);
  const target = placement?.targets.get(plot);
  const isOpen = target && !target.place.obstacle;
  const press = (): void => {
    if (!placement) game.openPanel({ type: structure ? "structure" : "blueprints", plot });
    else if (target && game.attempt(target.place.action)) game.closePanel();
  };
  const name = card
    ? say("titled", { name: card.name, level: card.level })
    : say("empty_plot", { number: plot + 1 });
  const hasBonus = structure && (structure.favoured || structure.helped_by !== null);
  const canUpgrade = card?.upgrade?.buy.obstacle === null;
  const told = [
    spot && say("by_spot", { name: spot.name }),
    hasBonus && say("has_bonus"),
    canUpgrade && say("can_upgrade"),
    target?.outcome,
  ];
  return (
    <button
      type="button"
      class="bare plot"
      style={{ "--x": at.x, "--y": at.y }}
      aria-label={[name, ...told].filter(Boolean).join(", ")}
      aria-keyshortcuts={`${(plot + 1) % 10}`}
      data-empty={!structure}
      data-target={
        placement ? (isOpen ? (target.isRewarded ? "rewarded" : "open") : "shut") : undefined
      }
      onClick={press}
    >
      {card ? (
        <span class="plot-name" key={`${card.id}${card.level}`} data-bonus={hasBonus}>
          {card.name}
          <span class="pips">
            {"◆".repeat(card.level) + "◇".repeat(card.levels - card.level)}
            {hasBonus && ` ${say("bonus_active")}`}
            {canUpgrade && <Icon figure={figure("upgrade")} />}
          </span>
        </span>
      ) : (
        <span class="vacancy">
          <Icon figure={spot?.figure ?? figure("build")} />
          {spot?.name ?? say("build")}
        </span>
      )}
      {card && spot && (
        <span class="spot">
          <Icon figure={spot.figure} />
        </span>
      )}
      {target?.outcome && <span class="reward">{target.outcome}</span>}
    </button>
  );
}
