import type { Banner } from "./banner-events.ts";

const PLACE_NAME_MS = 2600;
const BANNER_MS = 4200;

/** The words that lie over the map for a while: the name of a new place, and news. */
export class BannerQueue {
  /** Whether the name of the place is being announced. */
  showsPlaceName = false;
  /** The first is on the screen. */
  queue: Banner[] = [];
  private placeTimer: ReturnType<typeof setTimeout> | undefined;
  private bannerTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly isCovered: () => boolean,
    private readonly changed: () => void,
  ) {}

  announcePlace(wanted: boolean): void {
    this.showsPlaceName = wanted;
    clearTimeout(this.placeTimer);
    this.placeTimer = setTimeout(() => {
      this.showsPlaceName = false;
      this.changed();
    }, PLACE_NAME_MS);
  }

  add(queue: Banner[]): void {
    const idle = this.queue.length === 0;
    this.queue.push(...queue);
    if (idle) this.startTimer();
  }

  clear(): void {
    this.queue = [];
  }

  stop(): void {
    clearTimeout(this.placeTimer);
    clearTimeout(this.bannerTimer);
  }

  /** A banner outlasts taps, since a move is often learnt in the thick of a fight. */
  private startTimer(): void {
    clearTimeout(this.bannerTimer);
    if (this.queue.length === 0) return;
    this.bannerTimer = setTimeout(() => {
      // One that something has covered gets its time again.
      if (!this.isCovered()) this.queue.shift();
      this.startTimer();
      this.changed();
    }, BANNER_MS);
  }
}
