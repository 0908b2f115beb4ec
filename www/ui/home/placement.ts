// Works out what each plot would give a structure that is being built or moved.

import type { Game } from "../../controller/game.ts";
import type { BonusView, HouseView, Prospect } from "../../core/api.ts";
import { emptyPlots } from "../../core/snapshot.ts";
import { say } from "../../page-content.ts";

export interface Placement {
  name: string;
  /** What the structure could gain, wherever it stands. */
  bonuses: BonusView[];
  targets: Map<number, Target>;
}

interface Target {
  place: Prospect;
  isRewarded: boolean;
  /** A word or two on what would be gained or lost. */
  outcome: string | null;
}

/** `id` is a kind of structure. If one stands in the house it is being moved, and otherwise built. */
export function placementOf(game: Game, id: string): Placement | null {
  const { play, view } = game;
  const card = play.query({ type: "house" }).structures.find((one) => one.id === id);
  const blueprints = (card ? [] : emptyPlots(view.house)).flatMap((plot) =>
    play.query({ type: "blueprints", plot }).blueprints.filter((one) => one.id === id),
  );
  const kind = card ?? blueprints[0];
  if (!kind) return null;
  const places = card?.moves ?? blueprints.flatMap(({ ghosts }) => ghosts[0]?.place ?? []);
  const targets = new Map<number, Target>();
  for (const place of places) {
    const { action, obstacle } = place;
    const after = obstacle ? view.house : play.viewAfter(action).house;
    const target = { place, ...compare(view.house, after) };
    if (action.type === "move_structure") targets.set(action.to, target);
    else if (action.type === "build") targets.set(action.plot, target);
  }
  const bonuses = kind.bonuses.map((bonus) => ({ ...bonus, active: card ? bonus.active : false }));
  return { name: kind.name, bonuses, targets };
}

/** A move can swap two structures and part others, so the rewards of the whole house are counted. */
function compare(before: HouseView | null, after: HouseView | null): Omit<Target, "place"> {
  const [was, now] = [rewardsOf(before), rewardsOf(after)];
  const [levels, bonuses] = [now.levels - was.levels, now.bonuses - was.bonuses];
  const signed = (count: number): string => (count > 0 ? `+${count}` : `−${-count}`);
  const changes = [
    levels !== 0 &&
      say(Math.abs(levels) > 1 ? "levels_gained" : "level_gained", { count: signed(levels) }),
    bonuses !== 0 &&
      say(Math.abs(bonuses) > 1 ? "bonuses_gained" : "bonus_gained", { count: signed(bonuses) }),
  ];
  return {
    isRewarded: levels > 0 || bonuses > 0,
    outcome: changes.filter(Boolean).join("\n") || null,
  };
}

function rewardsOf(house: HouseView | null): { levels: number; bonuses: number } {
  const standing = house?.plots.flatMap(({ structure }) => structure ?? []) ?? [];
  return {
    levels: standing.filter(({ favoured }) => favoured).length,
    bonuses: standing.filter(({ helped_by }) => helped_by !== null).length,
  };
}
