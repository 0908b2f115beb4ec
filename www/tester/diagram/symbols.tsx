// The figures and colours that the tree and the cave map share.

import paths from "virtual:icon-paths";
import type { VNode } from "preact";
import type { Point } from "../../map/drawing/shapes.ts";
import type { Chart, ChartNode, Figure } from "../core.ts";
import type { LockPart } from "./progress.ts";

const START_TINT = "#d9b98c";
export const START: Figure = { icon: "cloak-dagger", tint: "#ffe3ae" };
export const SHORTCUT: Figure = { icon: "closed-doors", tint: "#b59a78" };
export const GOAL: Figure = { icon: "hole-ladder", tint: "#ffe2a3" };

/** A node takes the colour of the last door on the way to it. */
export function tintOf(chart: Chart, node: ChartNode): string {
  return chart.keys[node.behind ?? -1]?.emblem.tint ?? START_TINT;
}

export function quoted(index: string): string {
  return `'${index}'`;
}

/** A figure inside an SVG, centred on `at`. */
export function SvgFigure({
  figure,
  at,
  size,
}: {
  figure: Figure;
  at: Point;
  size: number;
}): VNode {
  const place = `translate(${at.x - size / 2} ${at.y - size / 2}) scale(${size / 512})`;
  return <path class="figure" d={paths[figure.icon]} fill={figure.tint} transform={place} />;
}

interface LockMarkProps {
  chart: Chart;
  part: "key" | "door";
  placed: LockPart;
  at: Point;
  size: number;
}

/** A key or a door, with the emblem that the two share. */
export function LockMark({ chart, part, placed, at, size }: LockMarkProps): VNode | null {
  const key = chart.keys[placed.key];
  if (!key) return null;
  const figure = { icon: part === "key" ? "key" : "wooden-door", tint: key.emblem.tint };
  const corner = { x: at.x + size * 0.52, y: at.y - size * 0.4 };
  return (
    <g class={part} data-spent={placed.isUsed}>
      <title>{`${key.name} ${part}`}</title>
      <SvgFigure figure={figure} at={at} size={size} />
      <SvgFigure figure={key.emblem} at={corner} size={size * 0.55} />
    </g>
  );
}
