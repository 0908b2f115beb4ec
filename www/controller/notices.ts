import type { GameEvent, Snapshot } from "../core/api.ts";
import { chamberAtHand, isDangerNear, isSamePlace } from "../core/snapshot.ts";
import { figure, say } from "../page-content.ts";
import { bannersFor } from "./banners/banner-events.ts";
import { BannerQueue } from "./banners/banner-queue.ts";
import { Tips } from "./guidance/tips.ts";
import type { Runs } from "./runs.ts";
import type { Saves } from "./saves/saves.ts";

export interface NoticesHost {
  /** Whether a panel or the end of the run hides any banner. */
  isMapCovered(): boolean;
  changed(): void;
}

/**
 * Decides which passing text lies over the map: banners, the name of a new place, tips, and the
 * briefing of a resumed run. `ui/hud/hud.tsx` decides where each goes.
 */
export class Notices {
  readonly banners: BannerQueue;
  readonly tips: Tips;
  /** The lines that say where a resumed run was left. Any touch or key clears them. */
  briefing: string[] | null = null;
  /** The set piece that has been announced in this cave. */
  private namedRoom: string | null = null;

  constructor(
    private readonly runs: Runs,
    saves: Saves,
    private readonly host: NoticesHost,
  ) {
    this.banners = new BannerQueue(host.isMapCovered, host.changed);
    this.tips = new Tips(saves);
  }

  showBriefing(): void {
    const { play } = this.runs;
    const hasBegun = play.inProgress && play.view.turn > 0;
    this.briefing = hasBegun ? play.query({ type: "briefing" }).lines : null;
  }

  announcePlace(): void {
    const { tutorial, unstarted, play } = this.runs;
    this.namedRoom = null;
    this.banners.announcePlace(!tutorial && !unstarted && !play.view.place.indoors);
  }

  afterTurn(view: Snapshot, events: GameEvent[], before: Snapshot): void {
    const isNewPlace = !isSamePlace(before, view);
    this.briefing = null;
    if (isNewPlace) this.tips.shown = null;
    // The banners of another place are out of date.
    if (isNewPlace || before.phase !== view.phase) this.banners.clear();
    // In a chamber the lesson lies over the log, where an earlier banner would hide it.
    if (this.runs.tutorial && chamberAtHand(view)) this.banners.clear();
    // The tutorial says one thing at a time, and a move that is learnt in it is not kept.
    const announced = events.filter(({ type }) => !this.runs.tutorial || type !== "learnt");
    this.banners.add(bannersFor(announced, before, view));
    if (events.some(({ type }) => type === "arrived")) this.announcePlace();
    else if (view.place.room !== before.place.room) this.announceRoom(view);
  }

  /** Names a set piece when it is first entered, over the log if the name might hide a creature. */
  private announceRoom(view: Snapshot): void {
    const name = view.place.room;
    if (name === null || name === this.namedRoom) return;
    this.namedRoom = name;
    const banner = { figure: figure("map"), heading: say("room_entered"), name, text: null };
    if (isDangerNear(view)) this.banners.add([banner]);
    else this.banners.announcePlace(true, name);
  }

  /** Each tip is shown only once, so it waits while a banner would take its place. */
  updateTip(): void {
    const { play, wantsTips } = this.runs;
    if (wantsTips && this.banners.queue.length === 0) this.tips.update(play.view, play.travelling);
  }

  /** Removes the place's name and the briefing. Banners and tips outlast a touch. */
  dismissOnInput(): void {
    if (!this.banners.showsPlaceName && !this.briefing) return;
    this.banners.showsPlaceName = false;
    this.briefing = null;
    this.host.changed();
  }

  clear(): void {
    this.briefing = null;
    this.tips.shown = null;
    this.banners.clear();
  }
}
