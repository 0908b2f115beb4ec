import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Chart } from "./core.ts";
import type { MazeOptions } from "./options.tsx";
import { Stepper } from "./stepper.tsx";
import { WalkSession } from "./walk/session.ts";
import { Walk } from "./walk/walk.tsx";

/**
 * Shows one maze's stepper or its walk. It keeps the state of both, so that switching loses
 * nothing.
 */
export function MazeViews(props: { options: MazeOptions; chart: Chart; walking: boolean }): VNode {
  const { options, chart, walking } = props;
  const [stepCount, setStepCount] = useState(chart.steps.length);
  const [restarts, setRestarts] = useState(0);
  const [, repaint] = useReducer<number, void>((paints) => paints + 1, 0);
  const [hasWalked, setHasWalked] = useState(walking);
  if (walking && !hasWalked) setHasWalked(true);
  // A walk generates the cave a second time, so none is started until it is asked for.
  const needsSession = walking || hasWalked;
  const session = useMemo(
    () => (needsSession ? new WalkSession(options, chart, repaint) : null),
    [needsSession, restarts],
  );
  useLayoutEffect(() => () => session?.end(), [session]);

  if (!walking || !session)
    return <Stepper chart={chart} count={stepCount} onCount={setStepCount} />;
  return (
    <Walk
      key={restarts}
      session={session}
      chart={chart}
      onRestart={() => setRestarts(restarts + 1)}
    />
  );
}
