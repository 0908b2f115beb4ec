import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Chart } from "./core.ts";
import type { Order } from "./order.tsx";
import { Stepper } from "./stepper.tsx";
import { Tour } from "./tour.ts";
import { Walk } from "./walk.tsx";

/** One cave's two views. It holds the place reached in each, so a look at the other loses nothing. */
export function Views(props: { order: Order; chart: Chart; walking: boolean }): VNode {
  const { order, chart, walking } = props;
  const [count, setCount] = useState(chart.steps.length);
  const [restarts, setRestarts] = useState(0);
  const [, repaint] = useReducer<number, void>((paints) => paints + 1, 0);
  const [hasWalked, setHasWalked] = useState(walking);
  if (walking && !hasWalked) setHasWalked(true);
  // A tour digs the cave a second time, so none is made while only seeds are being tried.
  const needsTour = walking || hasWalked;
  const tour = useMemo(
    () => (needsTour ? new Tour(order, chart, repaint) : null),
    [needsTour, restarts],
  );
  useLayoutEffect(() => () => tour?.end(), [tour]);

  if (!walking || !tour) return <Stepper chart={chart} count={count} onCount={setCount} />;
  return (
    <Walk key={restarts} tour={tour} chart={chart} onRestart={() => setRestarts(restarts + 1)} />
  );
}
