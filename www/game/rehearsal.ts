import { new_run, type Run, read, save_run, snapshot, step } from "../core.ts";

const EXPLORE = { type: "explore" } as const;

const SCENES: ((run: Run) => unknown)[] = [
  snapshot,
  (run) => [read(run, { type: "log" }), save_run(run)],
  (run) => read(run, { type: "preview", action: EXPLORE }),
  (run) => step(run, EXPLORE),
];

let rehearsal: Promise<void> | undefined;

/**
 * A browser compiles each function of the core when it is first called. Done all at once, that
 * freezes a slow phone at the start and again at the first tap. So a throwaway run goes through
 * the common calls first, one task each.
 */
export function rehearse(): Promise<void> {
  rehearsal ??= (async () => {
    const run = new_run({ seed: "rehearsal" });
    for (const scene of SCENES) {
      await breathe();
      scene(run);
    }
    run.free();
    await breathe();
  })();
  // A real run would meet the same fault, and that is where the player is told.
  return rehearsal.catch(() => {});
}

/** Ends the present task. A timer would wait a second in a tab that opened in the background. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}
