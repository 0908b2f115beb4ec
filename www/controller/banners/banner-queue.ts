import type { Banner } from "./banner-events.ts";

const PLACE_NAME_MS = 2600;
const BANNER_MS = 4200;

/** Times the banners, which are shown one after another, and the name of a newly entered place. */
export class BannerQueue {
  showsPlaceName = false;
  /** The set piece that is named, or null if it is the whole place. */
  room: string | null = null;
  /** The first banner is the one on the screen. */
  queue: Banner[] = [];
  private placeTimer: ReturnType<typeof setTimeout> | undefined;
  private bannerTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly isCovered: () => boolean,
    private readonly changed: () => void,
  ) {}

  announcePlace(wanted: boolean, room: string | null = null): void {
    this.room = room;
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

  /** A banner goes on a timer and not at a tap, because many arrive in the middle of a fight. */
  private startTimer(): void {
    clearTimeout(this.bannerTimer);
    if (this.queue.length === 0) return;
    this.bannerTimer = setTimeout(() => {
      // A banner that a panel is covering gets its full time again.
      if (!this.isCovered()) this.queue.shift();
      this.startTimer();
      this.changed();
    }, BANNER_MS);
  }
}
