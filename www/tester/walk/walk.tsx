import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/widgets/icon.tsx";
import type { Chart } from "../core.ts";
import { LockTree } from "../diagram/lock-tree.tsx";
import { progressOfWalk } from "../diagram/progress.ts";
import { listenToInput } from "./input.ts";
import type { WalkSession } from "./session.ts";

/** Shows a walk in progress, beside the tree with the rooms visited so far. */
export function Walk(props: { session: WalkSession; chart: Chart; onRestart(): void }): VNode {
  const { session, chart, onRestart } = props;
  const holder = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const listeners = new AbortController();
    const resizes = new ResizeObserver(() => session.renderer.fit(element));
    element.append(session.renderer.canvas);
    resizes.observe(element);
    listenToInput(session, listeners.signal);
    return () => {
      listeners.abort();
      resizes.disconnect();
      session.pause();
    };
  }, [session]);

  const { view, won } = session;
  return (
    <>
      <section class="pane">
        <LockTree chart={chart} progress={progressOfWalk(chart, view, session.visited)} />
      </section>
      <section class="pane cave">
        <div class="walk-canvas" ref={holder} />
        {won && <h2 class="win">YOU WIN</h2>}
      </section>
      <footer>
        <p role="status">
          {won ? `This room has no key. You took ${view.turn} turns.` : session.message}
        </p>
        <ul class="held-keys" aria-label="Keys held">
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
          <button type="button" onClick={() => session.renderer.toggleKnownMap()}>
            Map
          </button>
          <button
            type="button"
            class="primary"
            disabled={won}
            onClick={() => session.act({ type: "explore" })}
          >
            Explore
          </button>
        </div>
      </footer>
    </>
  );
}
