import type { VNode } from "preact";
import type { Chart, LockStep } from "./core.ts";
import { CaveMap } from "./diagram/cave-map.tsx";
import { LockTree } from "./diagram/lock-tree.tsx";
import { progressOfGen } from "./diagram/progress.ts";
import { quoted } from "./diagram/symbols.tsx";

function describe(chart: Chart, did: LockStep | undefined): string {
  if (!did) return "gen() starts at the root, ''.";
  const call = `choose(${quoted(did.index)})`;
  switch (did.type) {
    case "chose":
      return `${call} picks ${quoted(did.picked)}. Any other path joins doors.`;
    case "put_key":
      return `${call} finds a room, which gets the ${chart.keys[did.key]?.name} key.`;
    case "locked":
      return `${quoted(did.index)} leaves doors, and is locked with the ${chart.keys[did.key]?.name} key.`;
    case "goal":
      return `${call} finds a room. With doors empty it gets no key: it is the goal.`;
  }
}

/** Shows the tree and the cave after the first `count` steps of `gen()`. */
export function Stepper(props: {
  chart: Chart;
  count: number;
  onCount(count: number): void;
}): VNode {
  const { chart, count, onCount } = props;
  const last = chart.steps.length;
  const progress = progressOfGen(chart, count);
  const retraced = Math.round((100 * chart.retraced_steps) / chart.route_steps);
  return (
    <>
      <section class="pane">
        <LockTree chart={chart} progress={progress} />
      </section>
      <section class="pane cave">
        <CaveMap chart={chart} progress={progress} />
        <small>
          Shortest route: {chart.route_steps} steps, {retraced}% retraced
        </small>
      </section>
      <footer>
        <p role="status">{describe(chart, chart.steps[count - 1]?.did)}</p>
        <code>doors = [{progress.pending.map(quoted).join(", ")}]</code>
        <div class="buttons">
          <button type="button" disabled={count === 0} onClick={() => onCount(count - 1)}>
            Back
          </button>
          <input
            type="range"
            aria-label="Steps of gen()"
            max={last}
            value={count}
            onInput={(event) => onCount(event.currentTarget.valueAsNumber)}
          />
          <button type="button" class="primary" onClick={() => onCount((count + 1) % (last + 1))}>
            {count === last ? "Restart" : "Step"}
          </button>
        </div>
      </footer>
    </>
  );
}
