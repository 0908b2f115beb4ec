import type { Tiding } from "./tidings.ts";

const PLACE_NAME_MS = 2600;
const TIDING_MS = 4200;

/** The words that lie over the map for a while: the name of a new place, and news. */
export class Banners {
  /** Whether the name of the place is being announced. */
  arriving = false;
  /** The first is on the screen. */
  tidings: Tiding[] = [];
  private placeTimer: ReturnType<typeof setTimeout> | undefined;
  private tidingTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly isCovered: () => boolean,
    private readonly changed: () => void,
  ) {}

  announcePlace(wanted: boolean): void {
    this.arriving = wanted;
    clearTimeout(this.placeTimer);
    this.placeTimer = setTimeout(() => {
      this.arriving = false;
      this.changed();
    }, PLACE_NAME_MS);
  }

  add(tidings: Tiding[]): void {
    const idle = this.tidings.length === 0;
    this.tidings.push(...tidings);
    if (idle) this.timeTiding();
  }

  dropTidings(): void {
    this.tidings = [];
  }

  stop(): void {
    clearTimeout(this.placeTimer);
    clearTimeout(this.tidingTimer);
  }

  /** A banner outlasts taps, since a move is often learnt in the thick of a fight. */
  private timeTiding(): void {
    clearTimeout(this.tidingTimer);
    if (this.tidings.length === 0) return;
    this.tidingTimer = setTimeout(() => {
      // One that something has covered gets its time again.
      if (!this.isCovered()) this.tidings.shift();
      this.timeTiding();
      this.changed();
    }, TIDING_MS);
  }
}
