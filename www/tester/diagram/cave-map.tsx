import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Tile } from "../../core/tiles.ts";
import { tileCentre } from "../../map/drawing/brush.ts";
import { mix } from "../../map/drawing/colour.ts";
import { contours } from "../../map/terrain/contour.ts";
import type { Chart } from "../core.ts";
import type { Progress } from "./progress.ts";
import { GOAL, LockMark, quoted, SHORTCUT, START, SvgFigure, tintOf } from "./symbols.tsx";

const UNLIT = "#1c2233";
const GROUND = "#2a211d";
const FEATURES = ["growth", "shallows", "water", "chasm", "pillar"] as const;

/** Returns an SVG path around the tiles whose offsets pass `holds`. */
function trace(chart: Chart, spread: number, holds: (offset: number) => boolean): string {
  const area = { left: 0, top: 0, right: chart.width, bottom: chart.height };
  return contours(area, (x, y) => holds(y * chart.width + x), { spread, rough: 1, salt: 1 })
    .map((loop) => `M${loop.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(" ")}Z`)
    .join("");
}

function traceAll(chart: Chart) {
  const { terrain, areas } = chart;
  return {
    walls: trace(chart, 0.16, (offset) => terrain[offset] !== Tile.rock),
    floors: chart.nodes.map((node) => trace(chart, 0.16, (offset) => areas[offset] === node.area)),
    features: FEATURES.map((name) => trace(chart, 0, (offset) => terrain[offset] === Tile[name])),
  };
}

/** The whole cave from above, each chamber coloured as its node is in the tree. */
export function CaveMap({ chart, progress }: { chart: Chart; progress: Progress }): VNode {
  const { walls, floors, features } = useMemo(() => traceAll(chart), [chart]);
  // Symbols grow with the cave, so that they stay the same size on the screen.
  const size = Math.max(2.4, Math.max(chart.width, chart.height) / 20);
  const here = chart.nodes.findIndex((node) => node.index === progress.current);
  const named = chart.nodes.filter(({ index }) =>
    [progress.current, ...progress.pending].includes(index),
  );
  const locks = (part: "key" | "door") =>
    [...progress[`${part}s`].values()].map((placed) => {
      const key = chart.keys[placed.key];
      const at = key && tileCentre(part === "key" ? key.at : key.door);
      return at && <LockMark key={`${part}${placed.key}`} {...{ chart, part, placed, at, size }} />;
    });

  // The labels are HTML, so that they keep their size however far the cave is shrunk to fit.
  const tile = `min(100cqw / ${chart.width}, 100cqh / ${chart.height})`;
  const labels = named.map(({ index, centre }) => {
    const left = `calc(50% + ${centre.x + 0.5 - chart.width / 2} * ${tile})`;
    const top = `calc(50% + ${centre.y + size * 0.7 - chart.height / 2} * ${tile})`;
    const margin = `${quoted(index).length / 2 + 0.5}ch`;
    return (
      <span
        key={index}
        class="label"
        aria-hidden="true"
        style={{
          left: `clamp(${margin}, ${left}, 100% - ${margin})`,
          top: `min(${top}, 100% - 1.4em)`,
        }}
      >
        {quoted(index)}
      </span>
    );
  });

  return (
    <div class="cave-frame">
      <svg
        class="cave-map"
        role="img"
        aria-label="The cave made from the tree"
        viewBox={`0 0 ${chart.width} ${chart.height}`}
      >
        <path class="rock" d={walls} />
        <path class="walls" d={walls} />
        {chart.nodes.map((node, index) => (
          <path
            key={node.index}
            class="floor"
            d={floors[index]}
            fill={progress.reached.has(node.index) ? mix(GROUND, tintOf(chart, node), 0.46) : UNLIT}
          />
        ))}
        {FEATURES.map((name, index) => (
          <path key={name} class={name} d={features[index]} />
        ))}
        <path class="current" d={floors[here]} />
        {chart.shortcuts.map((at) => (
          <g key={`${at.x} ${at.y}`}>
            <title>A shortcut, which opens from its far side only</title>
            <SvgFigure figure={SHORTCUT} at={tileCentre(at)} size={size * 0.6} />
          </g>
        ))}
        <SvgFigure figure={START} at={tileCentre(chart.start)} size={size} />
        {progress.goal !== null && (
          <SvgFigure figure={GOAL} at={tileCentre(chart.exit)} size={size} />
        )}
        {locks("door")}
        {locks("key")}
      </svg>
      {labels}
    </div>
  );
}
