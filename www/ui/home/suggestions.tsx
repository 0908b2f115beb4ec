import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { PanelState } from "../../controller/panel-state.ts";
import type { Figure, StructureCard } from "../../core/api.ts";
import { canGrow, emptyPlots } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

const MOST_SHOWN = 4;

interface Suggestion {
  figure: Figure;
  title: string;
  detail: string;
  opens: PanelState;
  shortcut?: string;
  /** It cannot be done yet, and is only something to save for. */
  isGoal?: boolean;
}

/** A few buttons for what is worth doing before the player leaves home. */
export function Suggestions({
  game,
  structures,
}: {
  game: Game;
  structures: StructureCard[];
}): VNode {
  const suggestions = useMemo(() => suggest(game, structures), [game.view]);
  return (
    <div class="suggestions">
      {suggestions.map(({ figure, title, detail, opens, shortcut, isGoal }) => (
        <button
          type="button"
          key={`${title} ${detail}`}
          data-goal={isGoal}
          aria-keyshortcuts={shortcut}
          onClick={() => game.openPanel(opens)}
        >
          <Icon figure={figure} />
          <span>
            <b>{title}</b> <small>{detail}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

function suggest(game: Game, structures: StructureCard[]): Suggestion[] {
  const growth = growing(game);
  const others = [
    leftOver(game),
    building(game),
    ...structures.map(serving),
    crafting(game),
    // The plan marks every structure that can be upgraded, so one stands for them all here.
    structures.map(upgrading).find(Boolean) ?? null,
  ].filter((one) => one !== null);
  if (!growth) return others.slice(0, MOST_SHOWN);
  const few = others.slice(0, MOST_SHOWN - 1);
  return growth.isGoal ? [...few, growth] : [growth, ...few];
}

function growing({ view: { pack } }: Game): Suggestion | null {
  if (!pack.growth) return null;
  const { name, figure, gems } = pack.growth;
  const isGoal = !canGrow(pack);
  const title = isGoal ? say("next_stage", { name }) : say("grow_pack");
  const detail = isGoal
    ? say("saved_up", { held: pack.gems, gems })
    : say("grow_into", { name, gems });
  return { figure, title, detail, isGoal, opens: { type: "growth" }, shortcut: "U" };
}

function building({ view: { house }, play }: Game): Suggestion | null {
  const [plot] = emptyPlots(house);
  if (plot === undefined) return null;
  const { blueprints } = play.query({ type: "blueprints", plot });
  const count = blueprints.filter(({ cost }) => cost.affordable).length;
  if (count === 0) return null;
  const [title, detail] = house?.gift.length
    ? [say("free_structure"), say("free_choices", { count: house.gift.length })]
    : [say("build"), say("within_means", { count })];
  return {
    figure: figure("build"),
    title,
    detail,
    opens: { type: "blueprints", plot: null },
    shortcut: "B",
  };
}

function crafting({ play }: Game): Suggestion | null {
  const [first, ...rest] = play.query({ type: "recipes" }).recipes.filter(({ reason }) => reason);
  if (!first) return null;
  const { name, figure } = first.result;
  const detail = rest.length > 0 ? say("and_more", { name, count: rest.length }) : name;
  return { figure, title: say("worth_making"), detail, opens: { type: "craft", role: null } };
}

function serving({ plot, name, figure, services }: StructureCard): Suggestion | null {
  const ready = services.find(({ order }) => !order.obstacle);
  return ready
    ? { figure, title: ready.order.label, detail: name, opens: { type: "structure", plot } }
    : null;
}

function upgrading({ plot, name, figure, upgrade }: StructureCard): Suggestion | null {
  if (upgrade?.buy.obstacle !== null) return null;
  return { figure, title: say("upgrade"), detail: name, opens: { type: "structure", plot } };
}

/** What did not fit in the pack lies on the floor, where only the pack's panel shows it. */
function leftOver({ view: { place, pack } }: Game): Suggestion | null {
  const item = pack.underfoot?.things[0]?.item;
  if (!place.at_home || !pack.underfoot || !item) return null;
  return {
    figure: item.figure,
    title: pack.underfoot.title,
    detail: item.name,
    opens: { type: "pack", picked: null },
  };
}
