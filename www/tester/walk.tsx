import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/widgets/icon.tsx";
import type { Chart } from "./core.ts";
import { progressOfWalk } from "./progress.ts";
import { steer } from "./steering.ts";
import type { Tour } from "./tour.ts";
import { Tree } from "./tree.tsx";

export function Walk(props: { tour: Tour; chart: Chart; onRestart(): void }): VNode {
  const { tour, chart, onRestart } = props;
  const holder = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const listeners = new AbortController();
    const resizes = new ResizeObserver(() => tour.stage.fit(element));
    element.append(tour.stage.canvas);
    resizes.observe(element);
    steer(tour, listeners.signal);
    return () => {
      listeners.abort();
      resizes.disconnect();
      tour.pause();
    };
  }, [tour]);

  const { view, won } = tour;
  return (
    <>
      <section class="pane">
        <Tree chart={chart} progress={progressOfWalk(chart, view, tour.visited)} />
      </section>
      <section class="pane cave">
        <div class="stage" ref={holder} />
        {won && <h2 class="win">YOU WIN</h2>}
      </section>
      <footer>
        <p role="status">
          {won ? `This room has no key. You took ${view.turn} turns.` : tour.message}
        </p>
        <ul class="held" aria-label="Keys held">
          {view.keys.map((key) => (
            <li key={key.name}>
              <Icon figure={key.emblem ?? key.figure} /> {key.name}
            </li>
          ))}
        </ul>
        <div class="buttons">
          <button type="button" onClick={onRestart}>
            Start again
          </button>
          <button type="button" onClick={() => tour.stage.toggleKnownMap()}>
            Map
          </button>
          <button
            type="button"
            class="primary"
            disabled={won}
            onClick={() => tour.act({ type: "explore" })}
          >
            Explore
          </button>
        </div>
      </footer>
    </>
  );
}
