// Small questions about a snapshot that several layers ask.

import type {
  Action,
  ChamberView,
  Choice,
  Dir,
  HouseView,
  ItemView,
  MoveView,
  PackView,
  Pos,
  PuzzleView,
  Snapshot,
} from "./api.ts";

/** The level of power that is neither hushed nor blazing. */
export const USUAL_POWER = 100;

export const DIRECTIONS: Record<Dir, Pos> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export function stepFrom({ x, y }: Pos, dir: Dir): Pos {
  return { x: x + DIRECTIONS[dir].x, y: y + DIRECTIONS[dir].y };
}

/** Returns the first action of a kind that the rules would accept now. */
export function offered({ actions }: Snapshot, type: Action["type"]): Choice | undefined {
  return actions.find(({ action }) => action.type === type);
}

/** Whether the player stands on one of two ways down, and may take either. */
export function isAtTheWays({ ways }: Snapshot): boolean {
  return ways.some(({ take }) => take);
}

/** Whether an action would take the way underfoot, although there is another to choose from. */
export function skipsChoiceOfWay(view: Snapshot, action: Action): boolean {
  if (!isAtTheWays(view)) return false;
  if (action.type !== "travel") return action.type === "descend";
  const isOwnTile = action.x === view.player.x && action.y === view.player.y;
  return isOwnTile && !offered(view, "take") && !offered(view, "pull");
}

/** How far a short descent has got. It is null in a full one, and in the endless depths. */
export function shortProgress({ short, place }: Snapshot): { cave: number; caves: number } | null {
  const isCounted = short && place.section <= place.sections;
  return isCounted ? { cave: place.section, caves: place.sections } : null;
}

export function isUsable({ action, targets }: MoveView): boolean {
  return action !== null || targets.length > 0;
}

/** Whether a blow is marked on the player, however many turns away. */
export function isUnderAttack({ player, marks }: Snapshot): boolean {
  return marks.some(({ tiles }) => tiles.some(({ x, y }) => x === player.x && y === player.y));
}

export function mealAction({ pack }: Snapshot): Action | null {
  return pack.best_meal === null ? null : { type: "use", slot: pack.best_meal };
}

/** Ends a hush or a blaze, or else begins a blaze in a fight and a hush outside one. */
export function powerToggle({ player: { power, hunted } }: Snapshot): Action {
  const far = power.stops.at(hunted ? -1 : 0)?.level ?? USUAL_POWER;
  return { type: "power", level: power.level === USUAL_POWER ? far : USUAL_POWER };
}

/**
 * Whether two snapshots show the same map. A waystation shares its depth with the cave after it.
 */
export function isSamePlace(a: Pick<Snapshot, "depth" | "place">, b: typeof a): boolean {
  return (
    a.depth === b.depth &&
    a.place.indoors === b.place.indoors &&
    a.place.waystation === b.place.waystation
  );
}

/** Whether the player is hunted or can see a creature. */
export function isDangerNear({ player, creatures }: Snapshot): boolean {
  return player.hunted || creatures.length > 0;
}

/** The puzzle that the player is at. A chamber comes before a wider lock that is in sight of it. */
export function puzzleAtHand({
  puzzles,
  place,
}: Pick<Snapshot, "puzzles" | "place">): PuzzleView | undefined {
  const atHand = place.indoors ? [] : puzzles.filter(({ at_hand }) => at_hand);
  return atHand.find(({ chamber }) => chamber) ?? atHand[0];
}

export function chamberAtHand(view: Pick<Snapshot, "puzzles" | "place">): ChamberView | null {
  return puzzleAtHand(view)?.chamber ?? null;
}

/** Whether notices must keep off the map, where they might hide a creature or a board. */
export function needsClearMap(view: Snapshot): boolean {
  return isDangerNear(view) || chamberAtHand(view) !== null;
}

export function seesGuardian({ creatures }: Snapshot): boolean {
  return creatures.some(({ guardian }) => guardian);
}

/** Returns the pack's items and then the chest's, which is how the core numbers slots. */
export function itemsBySlot({ items, chest }: PackView): ItemView[] {
  return [...items, ...chest];
}

export function canGrow({ growth }: PackView): boolean {
  return growth?.grow.obstacle === null;
}

export function emptyPlots(house: HouseView | null): number[] {
  return house?.plots.flatMap(({ structure }, plot) => (structure ? [] : [plot])) ?? [];
}

/** Between caves, what lay on the way down has been left behind. */
export function reachableUnderfoot({ phase, pack }: Snapshot): PackView["underfoot"] {
  return phase === "playing" ? pack.underfoot : null;
}
