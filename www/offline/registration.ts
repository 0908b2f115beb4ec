// The page's side of offline play: it registers the service worker, and decides when to update.

import { onInputOrIdle } from "../browser/first-input.ts";
import type { Snapshot } from "../core/api.ts";
import type { WorkerMessage } from "./worker-message.ts";

/** An update that has not taken over within this time is left for another visit. */
const UPDATE_TIMEOUT_MS = 2000;

/** Service workers are absent without HTTPS, and reading them throws where storage is blocked. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.PROD ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Switches to a release that an earlier visit downloaded, and says whether it did. If so, the page
 * must reload, so call this only before a run is on the screen.
 */
export async function takeUpdate(): Promise<boolean> {
  const container = serviceWorkers();
  if (!container?.controller) return false;
  const waiting = (await container.getRegistration().catch(() => null))?.waiting;
  if (!waiting) return false;
  const { port1: refusals, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    container.addEventListener("controllerchange", () => resolve(true));
    refusals.onmessage = () => resolve(false);
    setTimeout(() => resolve(false), UPDATE_TIMEOUT_MS);
    waiting.postMessage("take-over" satisfies WorkerMessage, [port2]);
  });
}

/**
 * Returns a listener for the game's snapshots. It has the game stored at the player's first input,
 * and the other pages after the first move, so that neither download slows the start.
 */
export function keepOffline(): (snapshot: Snapshot) => void {
  const container = serviceWorkers();
  const registered = new AbortController();
  let firstTurn: number | null = null;
  let hasMoved = false;
  const register = (): void => {
    if (registered.signal.aborted) return;
    registered.abort();
    // The game plays the same if this fails, and the next visit tries again.
    container?.register("./sw.js").catch(() => null);
  };
  return ({ turn }) => {
    if (firstTurn === null) onInputOrIdle(document, register, registered.signal);
    firstTurn ??= turn;
    if (hasMoved || turn === firstTurn) return;
    hasMoved = true;
    register();
    void container?.ready.then(({ active }) =>
      active?.postMessage("keep-everything" satisfies WorkerMessage),
    );
  };
}
