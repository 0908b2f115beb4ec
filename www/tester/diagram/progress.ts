import type { Chart, ChartNode, Snapshot, ThingKind } from "../core.ts";

/** What the tree and the cave show at one moment, whether of `gen()` or of a walk. */
export interface Progress {
  /** The index of the node that `gen()` is at, or that the player is in. */
  current: string;
  reached: Set<string>;
  /** The `doors` list: paths passed by and not yet locked. */
  pending: string[];
  /** The keys and doors to draw, by node. */
  keys: Map<string, LockPart>;
  doors: Map<string, LockPart>;
  goal: string | null;
}

export interface LockPart {
  key: number;
  /** Whether the key has been taken, or the door opened. */
  isUsed: boolean;
}

/** Returns the state after the first `count` steps of `gen()`. */
export function progressOfGen(chart: Chart, count: number): Progress {
  const progress: Progress = {
    current: "",
    reached: new Set([""]),
    pending: [],
    keys: new Map(),
    doors: new Map(),
    goal: null,
  };
  for (const { did, doors } of chart.steps.slice(0, count)) {
    progress.current = did.type === "chose" ? did.picked : did.index;
    progress.reached.add(progress.current);
    progress.pending = doors;
    if (did.type === "put_key") progress.keys.set(did.index, { key: did.key, isUsed: false });
    if (did.type === "locked") progress.doors.set(did.index, { key: did.key, isUsed: false });
    if (did.type === "goal") progress.goal = did.index;
  }
  return progress;
}

export function progressOfWalk(chart: Chart, snapshot: Snapshot, visited: Set<string>): Progress {
  const progress = progressOfGen(chart, chart.steps.length);
  const remains = (kind: ThingKind, at?: { x: number; y: number }): boolean =>
    snapshot.things.some(
      (one) => one.kind === kind && !one.done && one.x === at?.x && one.y === at.y,
    );
  for (const key of progress.keys.values()) key.isUsed = !remains("key", chart.keys[key.key]?.at);
  for (const door of progress.doors.values()) {
    door.isUsed = !remains("door", chart.keys[door.key]?.door);
  }
  return { ...progress, current: nodeUnderfoot(chart, snapshot)?.index ?? "", reached: visited };
}

export function nodeUnderfoot(chart: Chart, { map, player }: Snapshot): ChartNode | undefined {
  const area = chart.areas[player.y * map.width + player.x];
  return chart.nodes.find((node) => node.area === area);
}
