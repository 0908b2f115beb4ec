import type {
  Action,
  Blueprint,
  Dir,
  Entry,
  GameEvent,
  Gear,
  ItemRole,
  MoveView,
  Pos,
  Run,
  Snapshot,
} from "../core.ts";
import { Tips } from "../guidance/tips.ts";
import { Stage } from "../map/stage.ts";
import { say } from "../page-content.ts";
import { Sound } from "../sound/sound.ts";
import { Transcript } from "../text/transcript.ts";
import { targetAt, targetTowards } from "./aim.ts";
import { Banners } from "./banners.ts";
import { isTrap, listenForTraps } from "./crash.ts";
import { approached, emptyPlotAt } from "./house.ts";
import type { Doorway, Link } from "./link.ts";
import { isSamePlace } from "./place.ts";
import { type Audience, Play } from "./play.ts";
import { sentenceOf } from "./refusal.ts";
import { Runs } from "./runs.ts";
import { askToPersist, type Saves } from "./saves.ts";
import { tidingsOf } from "./tidings.ts";

/** What is picked out in the pack's panel. */
export type Belonging = { gear: Gear } | { slot: number };

export type Panel =
  | { type: "menu"; page?: "export" | "import" | "install" | "settings" | "vows" }
  | { type: "help" | "journal" | "log" | "power" | "character" }
  | { type: "climate" | "bounty" | "recruits" }
  | { type: "profiles" | "daily" | "missed" }
  /** `index` picks a run, counting from the latest. */
  | { type: "history"; index?: number | null }
  | { type: "companion"; id: number }
  | { type: "move"; name: string }
  | { type: "pack"; picked: Belonging | null }
  | { type: "artifacts" | "house" }
  | { type: "blueprints" | "structure"; plot: number }
  /** `turns` indexes the blueprint's ghosts. */
  | { type: "ghost"; plot: number; blueprint: Blueprint; turns: number }
  | { type: "craft"; role: ItemRole | null }
  | { type: "examine"; entries: Entry[]; tile: Pos | null }
  | { type: "replace"; create: () => Run; link: Link | null }
  | { type: "cannot_start"; reason: string }
  /** `onOpening`: the save itself may be the cause, and then reloading is no way out. */
  | { type: "crashed"; error: unknown; fault: string; onOpening: boolean };

/** All that is on the screen, and what each control does to it. */
export class Game {
  readonly stage = new Stage();
  readonly banners = new Banners(
    () => this.panel !== null || this.view.phase !== "playing",
    () => this.changed(),
  );
  readonly sound: Sound;
  readonly tips: Tips;
  readonly runs = new Runs(this);
  /** Set by `begin`, which the constructor reaches on every path. */
  play!: Play;
  panel: Panel | null = null;
  /** The move whose targets are lit. */
  aim: MoveView | null = null;
  /** Where a resumed run was left. Any touch or key clears it. */
  briefing: string[] | null = null;
  /** Text mode's conversation, while the game is played in words. */
  transcript: Transcript | null = null;
  /** The touch under way stopped a walk, and must do no more than that on the map. */
  braking = false;
  onChange: () => void = () => {};
  private readonly lifetime = new AbortController();

  constructor(
    readonly saves: Saves,
    readonly doorway: Doorway,
  ) {
    this.stage.onRestored = () => this.cancel();
    this.sound = new Sound(saves, this.lifetime.signal);
    this.tips = new Tips(saves);
    listenForTraps((error) => this.crash(error), this.lifetime.signal);
    try {
      this.runs.open();
    } catch (error) {
      if (!isTrap(error)) throw error;
      saves.freeze();
      // The notice needs some run behind it. This one is never saved.
      this.begin(this.runs.fresh());
      this.crash(error, doorway.link === null);
      // If the link was the cause, a reload without it will open.
      doorway.forgetLink();
    }
  }

  get view(): Snapshot {
    return this.play.view;
  }

  get crashed(): boolean {
    return this.panel?.type === "crashed";
  }

  /** A visit has no lasting profile, and would tell them all again each time. */
  get wantsTips(): boolean {
    return !this.runs.tutorial && !this.doorway.visit;
  }

  /** Any new touch or key: it stops travel and ends every animation. */
  interrupt(): void {
    this.sound.touch();
    this.braking = this.play.travelling;
    this.play.halt();
    this.stage.finish();
    if (!this.banners.arriving && !this.briefing) return;
    this.banners.arriving = false;
    this.briefing = null;
    this.changed();
  }

  attempt(action: Action): boolean {
    if (this.stage.isLost && !this.transcript) {
      this.cancel(say("map_lost"));
      return false;
    }
    if (action.type !== "perform") this.aim = null;
    return this.play.attempt(action);
  }

  /** `tile` is what is drawn under the finger, and `ground` is the tile that the finger is over. */
  tap(tile: Pos, ground: Pos): void {
    if (!this.aim) {
      const plot = emptyPlotAt(this.view, tile);
      if (plot === null) this.attempt({ type: "travel", ...tile });
      else this.open({ type: "blueprints", plot });
      return;
    }
    // A lit tile is drawn over any figure.
    const target =
      targetAt(this.aim, ground, Number.POSITIVE_INFINITY) ??
      targetAt(this.aim, tile, this.stage.camera.tile);
    if (target) this.attempt(target.action);
    else this.cancel();
  }

  /** A step, or while aiming, the target that lies most nearly that way. */
  push(dir: Dir): void {
    if (!this.aim) {
      this.attempt({ type: "move", dir });
      return;
    }
    const target = targetTowards(this.aim, this.view.player, dir);
    if (target) this.attempt(target.action);
  }

  pickMove(move: MoveView): void {
    if (move.action) {
      this.aim = null;
      this.attempt(move.action);
      return;
    }
    const usable = move.targets.length > 0;
    this.aim = usable && this.aim?.id !== move.id ? move : null;
    this.play.dismiss(usable ? null : say("move_unusable", { name: move.name, text: move.text }));
  }

  cancel(remark: string | null = null): void {
    this.aim = null;
    this.play.dismiss(remark);
  }

  examine(tile: Pos): void {
    const { entries } = this.play.ask({ type: "examine", ...tile });
    this.open({ type: "examine", entries, tile });
  }

  lookAround(): void {
    const { map, creatures, company, things, player } = this.view;
    const friends = company.flatMap(({ at }) => at ?? []);
    const inSight = things.filter(({ x, y }) => map.visible[y * map.width + x]);
    const entries = [...creatures, ...friends, ...inSight, player].flatMap(({ x, y }) =>
      this.play.ask({ type: "examine", x, y }).entries.filter((entry) => entry.figure),
    );
    const distinct = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
    this.open({ type: "examine", entries: [...distinct.values()], tile: null });
  }

  open(panel: Panel | null): void {
    if (this.crashed) return;
    if (this.panel?.type === "replace" && this.panel.link) this.doorway.forgetLink();
    this.panel = panel;
    this.cancel();
  }

  /** Stops for good, and leaves the last save as it is. */
  crash(error: unknown, onOpening = false): void {
    if (this.crashed) return;
    this.saves.freeze();
    this.panel = { type: "crashed", error, fault: sentenceOf(error), onOpening };
    this.play.halt();
    this.cancel();
  }

  playInWords(wanted: boolean): void {
    this.play.halt();
    this.saves.set("mode", wanted ? "text" : "map");
    this.transcript = wanted ? new Transcript(this) : null;
    this.briefing = null;
    this.banners.dropTidings();
    this.tips.shown = null;
    if (!wanted) this.stage.show(this.view, null);
    this.open(null);
  }

  changed(): void {
    const { doubt, route } = this.play;
    const { panel } = this;
    const action = doubt?.action;
    this.stage.guide({
      route,
      targets: this.aim?.targets ?? [],
      doubted: action && "x" in action ? { x: action.x, y: action.y } : null,
      examined: panel?.type === "examine" ? panel.tile : null,
      taught: this.aim || this.runs.atTitle ? undefined : this.runs.tutorial?.lesson?.tile,
      plot: panel && "plot" in panel ? this.view.house?.plots[panel.plot]?.at : undefined,
      ghost: panel?.type === "ghost" ? panel.blueprint.ghosts[panel.turns] : undefined,
    });
    // A screen reader's voice should have nothing to talk over.
    this.sound.dwell(this.transcript || this.crashed ? null : this.view.place);
    this.onChange();
  }

  end(): void {
    this.play.halt();
    this.stage.stop();
    this.banners.stop();
    this.lifetime.abort();
    // A trap leaves them borrowed, and freeing them would throw.
    if (this.crashed) return;
    this.play.run.free();
    this.runs.tutorial?.waiting?.free();
    this.saves.free();
  }

  /** Takes away all that spoke of the run before. */
  clear(): void {
    this.tips.shown = null;
    this.panel = null;
    this.aim = null;
    this.briefing = null;
    this.banners.dropTidings();
  }

  /** Meets a profile's player in their own mode. */
  greet(resumed: boolean): void {
    const { saves, play } = this;
    const isBriefed = resumed && play.inProgress && play.view.turn > 0;
    this.briefing = isBriefed ? play.ask({ type: "briefing" }).lines : null;
    this.transcript = saves.setting("mode") === "text" ? new Transcript(this) : null;
    const news = saves.takeNews();
    if (news) play.dismiss(news);
  }

  begin(run: Run): void {
    const audience: Audience = {
      turned: (view, events, before) => this.turned(view, events, before),
      changed: () => this.changed(),
      keep: (kept) => this.runs.keep(kept),
      crashed: (error) => this.crash(error),
    };
    this.saves.shareProfile(run);
    const play = new Play(run, this.saves, audience);
    this.runs.tutorial?.follow(play.view);
    // The page was killed while this death was being recorded.
    if (play.view.phase === "dead") this.saves.store(run);
    this.stage.show(play.view, null);
    this.play = play;
    this.announce();
  }

  announce(): void {
    this.banners.announcePlace(
      !this.runs.tutorial && !this.runs.unbegun && !this.view.place.indoors,
    );
  }

  private turned(view: Snapshot, events: GameEvent[], before: Snapshot): void {
    if (this.runs.concludeTutorial()) return;
    this.aim = null;
    this.briefing = null;
    const plot = approached(events, view);
    if (plot !== null) this.panel = { type: "structure", plot };
    const { panel } = this;
    const isGone = panel?.type === "companion" && !view.company.some(({ id }) => id === panel.id);
    if (view.phase !== "playing" || isGone) this.panel = null;
    this.saves.set("has_moved", "yes");
    this.stage.show(view, events);
    this.sound.hear(events, view.player);
    // The menu can end a run while it is played in words.
    this.transcript?.look();
    // The choice screen has shown its own news, and a cave's is stale inside the pack.
    if (before.phase === "choosing" || !isSamePlace(before, view)) this.banners.dropTidings();
    // The tutorial says one thing at a time, and a move learnt in it is not kept.
    const news = events.filter(({ type }) => !this.runs.tutorial || type !== "learnt");
    this.banners.add(tidingsOf(news, before, view));
    const hasArrived = events.some((event) => event.type === "arrived");
    if (hasArrived) this.announce();
    if (hasArrived && view.depth === 2) askToPersist();
    this.runs.tutorial?.follow(view);
    if (!isSamePlace(before, view)) this.tips.shown = null;
    // A tip is told only once, so it waits until nothing would cover it or walk on past its subject.
    const isBusy = this.panel || this.transcript || this.banners.tidings.length > 0;
    if (this.wantsTips && !isBusy) this.tips.follow(view, this.play.travelling);
  }
}
