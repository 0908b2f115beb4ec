/**
 * What the page may ask of the service worker. A page also talks to the next release's worker, so
 * these strings must never change.
 */
export type WorkerMessage =
  /** Store the designer, the tester and the example as well as the game. */
  | "keep-everything"
  /** Replace the active worker, unless another tab is using it. A refusal is sent to the port. */
  | "take-over";
