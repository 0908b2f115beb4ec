import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { lerp, type Point } from "../../map/drawing/shapes.ts";
import type { Chart } from "../core.ts";
import type { Progress } from "./progress.ts";
import { GOAL, LockMark, quoted, SvgFigure, tintOf } from "./symbols.tsx";

const [COLUMN, ROW] = [74, 46];
const [ROOM_RADIUS, JUNCTION_RADIUS] = [16, 7];
/**
 * The limits of the zoom, in rem for each unit of the drawing. A tree that does not fit at the
 * minimum scrolls, because smaller labels could not be read.
 */
const [MAX_ZOOM, MIN_ZOOM] = [0.1, 0.05];
/** The size of a label, the width of each of its characters, and how far a room's lies to the right. */
const [LABEL_SIZE, LABEL_ADVANCE, LABEL_OFFSET] = [15, 9.1, 23];

/** The root is on the left. Each room has a row, and a junction lies level with its paths. */
function layOut({ nodes }: Chart): Map<string, Point> {
  const places = new Map<string, Point>();
  let rooms = 0;
  const place = (index: string): number => {
    const paths = nodes.filter((node) => node.index !== "" && node.index.slice(0, -1) === index);
    const rows = paths.map((path) => place(path.index));
    const y = rows.length > 0 ? (Math.min(...rows) + Math.max(...rows)) / 2 : ROW * rooms++;
    places.set(index, { x: COLUMN * index.length, y });
    return y;
  };
  place("");
  return places;
}

/** Draws the maze's tree, with the keys and doors placed so far. */
export function LockTree({ chart, progress }: { chart: Chart; progress: Progress }): VNode {
  const tree = useRef<SVGSVGElement>(null);
  useEffect(() => {
    // The current node is scrolled into view together with its label.
    const node = tree.current?.querySelector(`[data-index="${progress.current}"]`);
    node?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [progress.current]);
  const places = layOut(chart);
  const placeOf = (index: string): Point => places.get(index) ?? { x: 0, y: 0 };
  const labelEnds = [...places].map(([index, { x }]) => x + quoted(index).length * LABEL_ADVANCE);
  const width = Math.max(...labelEnds) + LABEL_OFFSET + 32;
  const height = Math.max(...[...places.values()].map(({ y }) => y)) + 56;
  const nodes = chart.nodes.map((node) => ({
    index: node.index,
    at: placeOf(node.index),
    from: placeOf(node.index.slice(0, -1)),
    tint: progress.reached.has(node.index) ? tintOf(chart, node) : undefined,
    isRoom: !places.has(`${node.index}0`),
  }));

  return (
    <svg
      ref={tree}
      class="tree"
      role="img"
      aria-label={`The tree: ${chart.keys.length + 1} rooms and ${chart.keys.length} locks`}
      viewBox={`-24 -28 ${width} ${height}`}
      style={{
        minWidth: `${width * MIN_ZOOM}rem`,
        minHeight: `${height * MIN_ZOOM}rem`,
        maxWidth: `${width * MAX_ZOOM}rem`,
        maxHeight: `${height * MAX_ZOOM}rem`,
      }}
    >
      {nodes.map(({ index, at, from, tint }) => (
        <path
          key={index}
          class="path"
          data-pending={progress.pending.includes(index)}
          style={{ color: tint }}
          d={`M${from.x} ${from.y}C${at.x - 34} ${from.y} ${from.x + 20} ${at.y} ${at.x} ${at.y}`}
        />
      ))}
      {nodes.map(({ index, at, from, tint, isRoom }) => {
        const [key, door] = [progress.keys.get(index), progress.doors.get(index)];
        const radius = isRoom ? ROOM_RADIUS : JUNCTION_RADIUS;
        const label = isRoom ? { x: at.x + LABEL_OFFSET, y: at.y + 5 } : { x: at.x, y: at.y + 26 };
        return (
          <g key={index} style={{ color: tint }} data-index={index}>
            {index === progress.current && (
              <circle class="current" cx={at.x} cy={at.y} r={radius + 5} />
            )}
            <circle class="node" cx={at.x} cy={at.y} r={radius} />
            <text {...label} font-size={LABEL_SIZE} text-anchor={isRoom ? "start" : "middle"}>
              {quoted(index)}
            </text>
            {key && <LockMark chart={chart} part="key" placed={key} at={at} size={21} />}
            {door && (
              <LockMark
                chart={chart}
                part="door"
                placed={door}
                at={lerp(from, at, 0.48)}
                size={20}
              />
            )}
            {index === progress.goal && <SvgFigure figure={GOAL} at={at} size={22} />}
          </g>
        );
      })}
    </svg>
  );
}
