import { lazyImport } from "../browser/lazy-import.ts";
import type { Snapshot } from "../core.ts";
import type { Saves } from "../game/saves.ts";
import { isWary } from "../game/wary.ts";
import type { Counsel } from "./counsel.ts";
import type { Occasion } from "./occasions.ts";

/** A tip stays for the first turn after this long. No timer clears it, so an idle page is still. */
const READING_MS = 6000;

const loadOccasions = lazyImport(() => import("./occasions.ts"));

/** Explains each thing in a line, the first time that a profile meets it. */
export class Tips {
  shown: Counsel | null = null;
  private shownAt = 0;
  private told: Occasion | undefined;
  private wasWary = false;
  private occasions: typeof import("./occasions.ts") | null = null;

  constructor(private readonly saves: Saves) {}

  /** The first move does without them. Never fails: the next call asks again. */
  fetch(): void {
    if (this.occasions) return;
    loadOccasions().then(
      (occasions) => {
        this.occasions = occasions;
      },
      () => {},
    );
  }

  /** After a turn on the map. */
  follow(view: Snapshot, isWalking: boolean): void {
    const now = performance.now();
    // A tip that lies on the log goes once it is untrue, and the next waits a turn.
    const hidesLog = this.shown !== null && (this.wasWary || isWary(view));
    const isStale = hidesLog && !this.told?.holds(view);
    this.wasWary = isWary(view);
    if (this.shown && !isStale && now < this.shownAt + READING_MS) return;
    this.shown = isWalking || hidesLog ? null : this.take(view);
    this.shownAt = now;
  }

  /** The tip that is due, which is then never due again. */
  take(view: Snapshot): Counsel | null {
    const isCovered = view.phase !== "playing" || view.talk || view.hooked || view.player.asleep;
    const met = this.saves.setting("met").split(" ").filter(Boolean);
    const due = isCovered ? undefined : this.occasions?.firstMeeting(view, met);
    if (due) this.saves.set("met", [...met, due.name].join(" "));
    this.told = due;
    return due?.counsel ?? null;
  }
}
