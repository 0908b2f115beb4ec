import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { lerp, type Point } from "../map/drawing/shapes.ts";
import type { Chart } from "./core.ts";
import { Glyph, GOAL, LockMark, quoted, tintOf } from "./marks.tsx";
import type { Progress } from "./progress.ts";

const [COLUMN, ROW] = [74, 46];
const [ROOM_RADIUS, JUNCTION_RADIUS] = [16, 7];
/**
 * In rem for each unit of the drawing. A small tree is not blown up past the one. A large one scrolls
 * rather than shrink past the other, where its labels are as small as can be read.
 */
const [MOST_ZOOM, LEAST_ZOOM] = [0.1, 0.05];
/** The size of a label, the width of each of its characters, and how far a room's lies to the right. */
const [LABEL_SIZE, LABEL_ADVANCE, LABEL_OFFSET] = [15, 9.1, 23];

/** The root is on the left. Each room has a row, and a junction lies level with its paths. */
function arrange({ nodes }: Chart): Map<string, Point> {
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

export function Tree({ chart, progress }: { chart: Chart; progress: Progress }): VNode {
  const tree = useRef<SVGSVGElement>(null);
  useEffect(() => {
    // The node in hand is brought into view together with its label.
    const node = tree.current?.querySelector(`[data-index="${progress.here}"]`);
    node?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [progress.here]);
  const places = arrange(chart);
  const placeOf = (index: string): Point => places.get(index) ?? { x: 0, y: 0 };
  const labelEnds = [...places].map(([index, { x }]) => x + quoted(index).length * LABEL_ADVANCE);
  const width = Math.max(...labelEnds) + LABEL_OFFSET + 32;
  const height = Math.max(...[...places.values()].map(({ y }) => y)) + 56;
  const nodes = chart.nodes.map((node) => ({
    index: node.index,
    at: placeOf(node.index),
    from: placeOf(node.index.slice(0, -1)),
    tint: progress.lit.has(node.index) ? tintOf(chart, node) : undefined,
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
        minWidth: `${width * LEAST_ZOOM}rem`,
        minHeight: `${height * LEAST_ZOOM}rem`,
        maxWidth: `${width * MOST_ZOOM}rem`,
        maxHeight: `${height * MOST_ZOOM}rem`,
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
            {index === progress.here && <circle class="here" cx={at.x} cy={at.y} r={radius + 5} />}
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
            {index === progress.goal && <Glyph figure={GOAL} at={at} size={22} />}
          </g>
        );
      })}
    </svg>
  );
}
