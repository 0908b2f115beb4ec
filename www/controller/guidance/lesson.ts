import lessons from "virtual:page/lessons";
import type { Dir, Pos } from "../../core/api.ts";
import type { Guidance } from "./guidance.ts";

/** Returns an entry of content/page/lessons.toml, which points at `at` and may name a direction. */
export function lesson(name: string, at?: Pos, dir?: Dir): Guidance {
  const { line = "", typed = line, ...rest } = lessons[name] ?? {};
  const filled = typed.replace("{dir}", `${dir}`).replace("{tile}", `${at?.x},${at?.y}`);
  return { ...rest, line, typed: filled, tile: at && { x: at.x, y: at.y } };
}

export function isAt(a: Pos, b: Pos): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The direction from one tile to another in the same row or column. */
export function dirTo(from: Pos, to: Pos): Dir {
  if (to.x !== from.x) return to.x > from.x ? "east" : "west";
  return to.y > from.y ? "south" : "north";
}
