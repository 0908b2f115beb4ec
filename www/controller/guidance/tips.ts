import { lazyImport } from "../../browser/lazy-import.ts";
import type { Snapshot } from "../../core/api.ts";
import { needsClearMap } from "../../core/snapshot.ts";
import type { Saves } from "../saves/saves.ts";
import type { Guidance } from "./guidance.ts";
import type { TipTrigger } from "./tip-triggers.ts";

/**
 * A tip goes at the first turn after this long. It has no timer, so that an idle page runs nothing.
 */
const READING_MS = 6000;

const loadTriggers = lazyImport(() => import("./tip-triggers.ts"));

/** Shows each tip once for each profile, the first time that its trigger applies. */
export class Tips {
  shown: Guidance | null = null;
  private shownAt = 0;
  private shownTrigger: TipTrigger | undefined;
  private wasOverLog = false;
  private triggers: typeof import("./tip-triggers.ts") | null = null;

  constructor(private readonly saves: Saves) {}

  /**
   * Loads the triggers, which the first move does not need. After a failure the next call retries.
   */
  fetch(): void {
    if (this.triggers) return;
    loadTriggers().then(
      (triggers) => {
        this.triggers = triggers;
      },
      () => {},
    );
  }

  /** Keeps, replaces or removes the tip after a turn on the map. */
  update(view: Snapshot, isTravelling: boolean): void {
    const now = performance.now();
    // A tip that covers the log goes as soon as it stops applying, and the next one waits a turn.
    const hidesLog = this.shown !== null && (this.wasOverLog || needsClearMap(view));
    const isStale = hidesLog && !this.shownTrigger?.applies(view);
    this.wasOverLog = needsClearMap(view);
    // A new puzzle's rules cannot wait, because the next turn is already a move in it.
    const isAtNewPuzzle = this.triggers?.nextTip(view, this.met)?.isPuzzle;
    if (this.shown && !isStale && !isAtNewPuzzle && now < this.shownAt + READING_MS) return;
    this.shown = isTravelling || (hidesLog && !isAtNewPuzzle) ? null : this.takeNext(view);
    this.shownAt = now;
  }

  /** Returns the tip that is due, and records in the profile that it has been shown. */
  takeNext(view: Snapshot): Guidance | null {
    const isCovered = view.phase !== "playing" || view.talk || view.hooked;
    const { met } = this;
    const due = isCovered ? undefined : this.triggers?.nextTip(view, met);
    if (due) this.saves.setSetting("met", [...met, due.name].join(" "));
    this.shownTrigger = due;
    return due?.tip ?? null;
  }

  private get met(): string[] {
    return this.saves.setting("met").split(" ").filter(Boolean);
  }
}
