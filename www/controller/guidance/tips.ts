import { lazyImport } from "../../browser/lazy-import.ts";
import type { Snapshot } from "../../core/api.ts";
import { isDangerNear } from "../../core/snapshot.ts";
import type { Saves } from "../saves/saves.ts";
import type { Guidance } from "./guidance.ts";
import type { TipTrigger } from "./tip-triggers.ts";

/** A tip stays for the first turn after this long. No timer clears it, so an idle page is still. */
const READING_MS = 6000;

const loadTriggers = lazyImport(() => import("./tip-triggers.ts"));

/** Explains each thing in a line, the first time that a profile meets it. */
export class Tips {
  shown: Guidance | null = null;
  private shownAt = 0;
  private shownTrigger: TipTrigger | undefined;
  private wasDangerNear = false;
  private triggers: typeof import("./tip-triggers.ts") | null = null;

  constructor(private readonly saves: Saves) {}

  /** The first move does without them. Never fails: the next call asks again. */
  fetch(): void {
    if (this.triggers) return;
    loadTriggers().then(
      (triggers) => {
        this.triggers = triggers;
      },
      () => {},
    );
  }

  /** After a turn on the map. */
  update(view: Snapshot, isTravelling: boolean): void {
    const now = performance.now();
    // A tip that lies on the log goes once it is untrue, and the next waits a turn.
    const hidesLog = this.shown !== null && (this.wasDangerNear || isDangerNear(view));
    const isStale = hidesLog && !this.shownTrigger?.applies(view);
    this.wasDangerNear = isDangerNear(view);
    if (this.shown && !isStale && now < this.shownAt + READING_MS) return;
    this.shown = isTravelling || hidesLog ? null : this.takeNext(view);
    this.shownAt = now;
  }

  /** The tip that is due, which is then never due again. */
  takeNext(view: Snapshot): Guidance | null {
    const isCovered = view.phase !== "playing" || view.talk || view.hooked || view.player.asleep;
    const met = this.saves.setting("met").split(" ").filter(Boolean);
    const due = isCovered ? undefined : this.triggers?.nextTip(view, met);
    if (due) this.saves.setSetting("met", [...met, due.name].join(" "));
    this.shownTrigger = due;
    return due?.tip ?? null;
  }
}
