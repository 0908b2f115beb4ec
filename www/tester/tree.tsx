import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { between, type Point } from "../map/shapes.ts";
import type { Chart } from "./core.ts";
import { Glyph, GOAL, LockMark, quoted, tintOf } from "./marks.tsx";
import type { Progress } from "./progress.ts";

const [COLUMN, ROW] = [74, 46];
const [ROOM_RADIUS, JUNCTION_RADIUS] = [16, 7];
/** A small tree is not blown up past the one, and a large one scrolls rather than shrink past the other. */
const [MOST_ZOOM, LEAST_ZOOM] = [1.7, 0.62];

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
  const halo = useRef<SVGCircleElement>(null);
  useEffect(() => {
    halo.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [progress.here]);
  const places = arrange(chart);
  const placeOf = (index: string): Point => places.get(index) ?? { x: 0, y: 0 };
  const width = Math.max(...[...places.values()].map(({ x }) => x)) + 100;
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
      class="tree"
      role="img"
      aria-label={`The tree: ${chart.keys.length + 1} rooms and ${chart.keys.length} locks`}
      viewBox={`-24 -28 ${width} ${height}`}
      style={{
        minWidth: `${width * LEAST_ZOOM}px`,
        minHeight: `${height * LEAST_ZOOM}px`,
        maxWidth: `${width * MOST_ZOOM}px`,
        maxHeight: `${height * MOST_ZOOM}px`,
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
        const label = isRoom ? { x: at.x + 23, y: at.y + 4 } : { x: at.x, y: at.y + 23 };
        return (
          <g key={index} style={{ color: tint }} data-index={index}>
            {index === progress.here && (
              <circle ref={halo} class="here" cx={at.x} cy={at.y} r={radius + 5} />
            )}
            <circle class="node" cx={at.x} cy={at.y} r={radius} />
            <text {...label} text-anchor={isRoom ? "start" : "middle"}>
              {quoted(index)}
            </text>
            {key && <LockMark chart={chart} part="key" placed={key} at={at} size={21} />}
            {door && (
              <LockMark
                chart={chart}
                part="door"
                placed={door}
                at={between(from, at, 0.48)}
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
