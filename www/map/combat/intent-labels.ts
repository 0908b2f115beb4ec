// Names the attacks that no number on the map would tell of, such as a call for help or a web.

import type { Pos } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { type Brush, tileCentre } from "../drawing/brush.ts";
import {
  type Area,
  clamp,
  contains,
  expand,
  type Point,
  polygon,
  stroke,
} from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";

const SIZE = 0.26;
const COLOUR = "#ffab4a";
/** The places that a label tries, best first: a side of its creature, and the tiles below it. */
const OFFSETS = [
  [0, -0.9],
  [0, 0.9],
  [1, 0],
  [-1, 0],
  [0, -1.9],
  [0, 1.9],
  [0, -2.9],
  [0, 2.9],
] as const;

/** Each label stays inside `area`, and keeps off every body and off the labels before it. */
export function drawIntentLabels(brush: Brush, view: DrawnView, area: Area): void {
  const { creatures, marks, player } = view;
  const taken = [player, ...creatures].map(tileArea);
  const marked = marks.flatMap(({ tiles, damage }) => (damage > 0 ? tiles.map(tileArea) : []));
  const unnumbered = creatures.flatMap(({ id, intent, guardian, x, y }) =>
    // A guardian's bar names its attack.
    intent && !guardian && !marks.some(({ by, damage }) => by === id && damage > 0)
      ? { ...intent, at: { x, y } }
      : [],
  );
  const unseen = marks.flatMap(({ by, damage, name, turns, tiles: [at] }) =>
    by === null && damage === 0 && at ? { name, turns, at } : [],
  );
  for (const { name, turns, at } of [...unnumbered, ...unseen]) {
    if (!contains(area, tileCentre(at))) continue;
    const text = say("intent", { name, turns });
    const { width, height } = brush.labelSize(text, SIZE);
    const centre = tileCentre(at);
    const boxOf = ({ x, y }: Point): Area => ({
      left: x - width / 2,
      top: y - height / 2,
      right: x + width / 2,
      bottom: y + height / 2,
    });
    const spots = OFFSETS.map(([side, down]) => ({
      x: clamp(centre.x + side * (width / 2 + 0.55), area.left + width / 2, area.right - width / 2),
      y: centre.y + down,
    })).filter(
      (spot) =>
        contains(expand(area, -height / 2), spot) && !taken.some((one) => meet(one, boxOf(spot))),
    );
    const best = spots.slice(0, 2).find((spot) => !marked.some((one) => meet(one, boxOf(spot))));
    const spot = best ?? spots[0];
    if (!spot) continue;
    taken.push(boxOf(spot));
    // A label that a crowd has pushed away is tied to its creature by a line.
    if (Math.abs(spot.y - centre.y) > 1) {
      stroke(brush.ctx, polygon([centre.x, centre.y, spot.x, spot.y]), COLOUR, 0.03);
    }
    brush.label(text, spot, SIZE, COLOUR);
  }
}

function tileArea({ x, y }: Pos): Area {
  return { left: x, top: y, right: x + 1, bottom: y + 1 };
}

function meet(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
