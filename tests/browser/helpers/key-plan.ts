// Plans in Node the key presses that play part of a run, so that a page can be driven blind.

import * as core from "../../../pkg/hollowpack.js";
import {
  accepts,
  distance,
  nearestHunter,
  offers,
  preview,
  showMe,
  tapThrough,
} from "./situations.ts";

export interface KeyPress {
  key: string;
  /** The core warns of it, so it takes a second press. */
  twice: boolean;
}

const ARROWS: Record<core.Dir, string> = {
  north: "ArrowUp",
  east: "ArrowRight",
  south: "ArrowDown",
  west: "ArrowLeft",
};

const MOST_STROKES = 120;

function towards({ player }: core.Snapshot, { x, y }: core.Pos): core.Action {
  const across = x > player.x ? "east" : "west";
  return { type: "move", dir: x !== player.x ? across : y > player.y ? "south" : "north" };
}

/** Heads for the way down, takes the second of two, strikes what stands beside it, and takes no Artifact. */
function next(run: core.Run, view: core.Snapshot): core.Action | undefined {
  if (view.phase === "won") return offers(view, "go_deeper")?.action;
  if (view.phase === "choosing") return (view.home?.supper ?? view.home?.leave)?.action;
  if (view.phase !== "playing" || view.talk || view.hooked) return undefined;
  if (offers(view, "descend") && !offers(view, "take")) {
    return view.ways.at(-1)?.take?.action ?? { type: "descend" };
  }
  const foe = nearestHunter(view);
  const wishes: (core.Action | false | undefined)[] = [
    foe && distance(foe, view.player) === 1 && towards(view, foe),
    offers(view, "explore")?.action,
  ];
  // Show me is taken in spite of its warning.
  const assist = !foe && showMe(view)?.action;
  return assist || wishes.find((wish) => wish && accepts(run, wish)) || { type: "wait" };
}

function keyOf(action: core.Action): string {
  if (action.type === "move") return ARROWS[action.dir];
  if (action.type === "take_way") return `${action.index + 1}`;
  if (action.type === "explore") return "x";
  if (action.type === "assist") return "?";
  if (action.type === "wait") return ".";
  return "g";
}

/** Plays `run` into its next cave or waystation. Gives the keys, or null if it dies or is stuck. */
export function planSectionKeys(run: core.Run): KeyPress[] | null {
  const placeOf = ({ depth, place }: core.Snapshot): string => `${depth} ${place.waystation}`;
  const start = placeOf(core.snapshot(run));
  const strokes: KeyPress[] = [];
  let hasSpareMove = false;
  while (strokes.length < MOST_STROKES) {
    const view = core.snapshot(run);
    // The page offers a move that found no place once its fight is over, and this declines it.
    if (hasSpareMove && view.phase === "playing" && !view.player.hunted) {
      strokes.push({ key: "Escape", twice: false });
      hasSpareMove = false;
    }
    if (placeOf(view) !== start) return strokes;
    const action = next(run, view);
    if (!action) return null;
    if (action.type === "pick") strokes.push({ key: "e", twice: false });
    // The choice of ways shows its warning, so it needs no second press.
    if (action.type === "take_way") strokes.push({ key: "g", twice: false });
    const twice = action.type !== "take_way" && preview(run, action).warning !== null;
    strokes.push({ key: keyOf(action), twice });
    const events = tapThrough(run, action);
    hasSpareMove ||= events.some((event) => event.type === "learnt" && !event.carried);
  }
  return null;
}

/**
 * Runs in the page, and removes the pause between steps of travel,
 * which would be most of a test's time.
 */
export function speedUpTravel(): void {
  const start = window.setTimeout;
  Object.assign(window, { setTimeout: (act: () => void, ms = 0) => start(act, ms < 500 ? 0 : ms) });
}
