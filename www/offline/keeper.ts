// The page's side of playing offline.

import { onInputOrIdle } from "../browser/first-input.ts";
import type { Snapshot } from "../core/api.ts";
import type { Errand } from "./errand.ts";

/** An update that is not in place by then waits for another visit. */
const PATIENCE_MS = 2000;

/** Absent without HTTPS, and forbidden where storage is blocked. */
function workers(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.PROD ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Moves to a release that an earlier visit fetched. This is only ever done before a run is on the
 * screen. Says whether it did, in which case the page must be loaded again.
 */
export async function takeUpdate(): Promise<boolean> {
  const container = workers();
  if (!container?.controller) return false;
  const waiting = (await container.getRegistration().catch(() => null))?.waiting;
  if (!waiting) return false;
  const { port1: refusals, port2 } = new MessageChannel();
  return new Promise((answer) => {
    container.addEventListener("controllerchange", () => answer(true));
    refusals.onmessage = () => answer(false);
    setTimeout(() => answer(false), PATIENCE_MS);
    waiting.postMessage("take-over" satisfies Errand, [port2]);
  });
}

/**
 * Returns a watcher of snapshots. The game is stored once it is on the screen and the player has
 * stirred, and the other pages after the first move, so that neither slows the start.
 */
export function keepOffline(): (view: Snapshot) => void {
  const container = workers();
  const unregistered = new AbortController();
  let firstTurn: number | null = null;
  let hasMoved = false;
  const register = (): void => {
    if (unregistered.signal.aborted) return;
    unregistered.abort();
    // The game plays the same without it, and the next visit tries again.
    container?.register("./sw.js").catch(() => null);
  };
  return ({ turn }) => {
    if (firstTurn === null) onInputOrIdle(document, register, unregistered.signal);
    firstTurn ??= turn;
    if (hasMoved || turn === firstTurn) return;
    hasMoved = true;
    register();
    void container?.ready.then(({ active }) =>
      active?.postMessage("keep-everything" satisfies Errand),
    );
  };
}
