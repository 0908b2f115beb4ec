import {
  type Action,
  type Blueprint,
  type Dir,
  type Entry,
  type GameEvent,
  type Gear,
  type ItemRole,
  type MoveView,
  new_run,
  type Pos,
  type Run,
  type Snapshot,
} from "../core.ts";
import { Tips } from "../guidance/tips.ts";
import { Tutorial } from "../guidance/tutorial.ts";
import { Stage } from "../map/stage.ts";
import { say } from "../page-content.ts";
import { Sound } from "../sound/sound.ts";
import { Transcript } from "../text/transcript.ts";
import { targetAt, targetTowards } from "./aim.ts";
import { Banners } from "./banners.ts";
import { isTrap, listenForTraps } from "./crash.ts";
import { approached, emptyPlotAt } from "./house.ts";
import { type Doorway, isUnderWay, type Link, runOf } from "./link.ts";
import { isSamePlace } from "./place.ts";
import { type Audience, Play } from "./play.ts";
import { sentenceOf } from "./refusal.ts";
import { askToPersist, type Saves } from "./saves.ts";
import { tidingsOf } from "./tidings.ts";

/** What is picked out in the pack's panel. */
export type Belonging = { gear: Gear } | { slot: number };

export type Panel =
  | { type: "menu"; page?: "export" | "import" | "settings" | "vows" }
  | { type: "help" | "journal" | "log" | "power" | "character" }
  | { type: "climate" | "bounty" | "recruits" }
  | { type: "profiles" | "history" | "daily" | "missed" }
  | { type: "companion"; id: number }
  | { type: "move"; name: string }
  | { type: "pack"; picked: Belonging | null }
  | { type: "artifacts" | "house" }
  | { type: "blueprints" | "structure"; plot: number }
  /** `turns` indexes the blueprint's ghosts. */
  | { type: "ghost"; plot: number; blueprint: Blueprint; turns: number }
  | { type: "craft"; role: ItemRole | null }
  | { type: "examine"; entries: Entry[]; tile: Pos | null }
  | { type: "replace"; run: Run; link: Link | null }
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
  play: Play;
  /** The title lies over a run that is not yet begun, and so not yet saved. */
  atTitle = false;
  tutorial: Tutorial | null = null;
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
    const { link } = doorway;
    this.sound = new Sound(saves, this.lifetime.signal);
    this.tips = new Tips(saves);
    listenForTraps((error) => this.crash(error), this.lifetime.signal);
    try {
      const saved = saves.resume();
      const reloaded = saved && saves.setting("link") === JSON.stringify(link);
      const linked = link && !reloaded ? this.make(() => runOf(link)) : null;
      const isBlank = !saved && !link && !doorway.visit && !saves.foundWreckage;
      if (isBlank && saves.isNewcomer) this.tutorial = new Tutorial(null);
      if (doorway.inWords) saves.set("mode", "text");
      this.atTitle = isBlank && saves.setting("mode") !== "text";
      this.play = this.begin(saved ?? linked ?? this.freshRun());
      if (!saved) this.adopt(linked ? link : null);
      else if (linked && isUnderWay(linked, saved)) linked.free();
      else if (linked) this.propose(linked, link);
      this.greet(this.play.run === saved);
    } catch (error) {
      if (!isTrap(error)) throw error;
      saves.freeze();
      // The notice needs some run behind it. This one is never saved.
      this.play = this.begin(this.freshRun());
      this.crash(error, link === null);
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

  /** Whether starting another run would end one of the player's own. */
  get hasRunAtStake(): boolean {
    return this.play.inProgress && !this.atTitle && !this.tutorial;
  }

  /** A visit has no lasting profile, and would tell them all again each time. */
  get wantsTips(): boolean {
    return !this.tutorial && !this.doorway.visit;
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
    if (action.type !== "perform") this.aim = null;
    return this.play.attempt(action);
  }

  tap(tile: Pos): void {
    if (!this.aim) {
      const plot = emptyPlotAt(this.view, tile);
      if (plot === null) this.attempt({ type: "travel", ...tile });
      else this.open({ type: "blueprints", plot });
      return;
    }
    const target = targetAt(this.aim, tile, this.stage.camera.tile);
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
    if (this.panel?.type === "replace") {
      this.panel.run.free();
      if (this.panel.link) this.doorway.forgetLink();
    }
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

  freshRun(): Run {
    return (this.tutorial ?? this.doorway.visit)?.begin() ?? new_run({});
  }

  leaveTitle(): void {
    if (!this.atTitle) return;
    this.atTitle = false;
    this.adopt(null);
    this.announce();
    this.changed();
  }

  /** Plays it from the start. The player's own run waits, in memory since storage may be blocked. */
  startTutorial(): void {
    const waits = !this.tutorial && !this.atTitle && this.view.phase !== "dead";
    this.tutorial ??= new Tutorial(waits ? this.play.run : null);
    this.replaceRun(this.freshRun(), null);
  }

  /** Goes back to the run that waited, or else on to a new one. */
  endTutorial(): void {
    const waiting = this.dropTutorial();
    if (!waiting) {
      this.replaceRun(this.freshRun(), null);
      return;
    }
    this.swapRun(waiting);
    this.transcript?.look();
    this.changed();
  }

  /** The tutorial has no last screen: a death starts it again. Says whether the run was changed. */
  concludeTutorial(): boolean {
    const { ending } = this.view;
    if (!this.tutorial || !ending) return false;
    this.tutorial.follow(this.view);
    if (ending.blow) this.startTutorial();
    else this.endTutorial();
    return true;
  }

  /** Starts the run that `create` makes, asking first if that would end one in progress. */
  startRun(create: () => Run): void {
    const run = this.make(create);
    if (run) this.propose(run, null);
    this.changed();
  }

  /** Makes `run` the player's own, leaving the tutorial if need be. */
  takeUp(run: Run, link: Link | null): void {
    if (this.tutorial) this.dropTutorial();
    this.replaceRun(run, link);
  }

  replaceRun(run: Run, link: Link | null): void {
    this.swapRun(run);
    this.adopt(link);
    this.transcript?.look();
    this.changed();
  }

  /** Goes on with that profile's run, making the profile if it is new. */
  switchProfile(name: string): void {
    this.play.halt();
    const refusal = this.saves.select(name);
    if (refusal !== null) {
      this.cancel(refusal);
      return;
    }
    const saved = this.saves.resume();
    const isNew = !saved && !this.saves.foundWreckage && this.saves.isNewcomer;
    this.tutorial = isNew ? new Tutorial(null) : null;
    this.swapRun(saved ?? this.freshRun());
    if (saved) this.doorway.forgetLink();
    else this.adopt(null);
    this.greet(saved !== undefined);
    this.changed();
  }

  playInWords(wanted: boolean): void {
    this.play.halt();
    this.leaveTitle();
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
      taught: this.aim || this.atTitle ? undefined : this.tutorial?.lesson?.tile,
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
    this.tutorial?.waiting?.free();
    this.saves.free();
  }

  private swapRun(run: Run): void {
    this.play.halt();
    if (this.play.run !== this.tutorial?.waiting) this.play.run.free();
    this.atTitle = false;
    this.tips.shown = null;
    this.panel = null;
    this.aim = null;
    this.briefing = null;
    this.banners.dropTidings();
    this.play = this.begin(run);
  }

  /** Returns the run that waited. */
  private dropTutorial(): Run | null {
    const waiting = this.tutorial?.waiting ?? null;
    this.tutorial = null;
    this.saves.set("tutored", "yes");
    return waiting;
  }

  /** Meets a profile's player in their own mode. */
  private greet(resumed: boolean): void {
    const { saves, play } = this;
    const isBriefed = resumed && play.inProgress && play.view.turn > 0;
    this.briefing = isBriefed ? play.ask({ type: "briefing" }).lines : null;
    this.transcript = saves.setting("mode") === "text" ? new Transcript(this) : null;
    const news = saves.takeNews();
    if (news) play.dismiss(news);
  }

  private make(create: () => Run): Run | null {
    try {
      return create();
    } catch (error) {
      if (isTrap(error)) throw error;
      this.panel = { type: "cannot_start", reason: sentenceOf(error) };
      return null;
    }
  }

  private propose(run: Run, link: Link | null): void {
    if (this.tutorial?.waiting) this.endTutorial();
    if (this.hasRunAtStake) {
      this.panel = { type: "replace", run, link };
      return;
    }
    this.takeUp(run, link);
  }

  private begin(run: Run): Play {
    const audience: Audience = {
      turned: (view, events, before) => this.turned(view, events, before),
      changed: () => this.changed(),
      crashed: (error) => this.crash(error),
    };
    const play = new Play(run, this.saves, audience, !this.tutorial);
    this.tutorial?.follow(play.view);
    // The page was killed while this death was being recorded.
    if (play.view.phase === "dead") this.saves.store(run);
    this.stage.show(play.view, null);
    this.announce();
    return play;
  }

  /** Makes the run on the screen the saved one, and notes the link that it came from. */
  private adopt(link: Link | null): void {
    if (this.atTitle || this.tutorial) return;
    this.saves.store(this.play.run);
    if (!this.saves.stale) this.saves.set("link", JSON.stringify(link));
    if (!link) this.doorway.forgetLink();
  }

  private turned(view: Snapshot, events: GameEvent[], before: Snapshot): void {
    this.leaveTitle();
    if (this.concludeTutorial()) return;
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
    const news = events.filter(({ type }) => !this.tutorial || type !== "learnt");
    this.banners.add(tidingsOf(news, before, view));
    const hasArrived = events.some((event) => event.type === "arrived");
    if (hasArrived) this.announce();
    if (hasArrived && view.depth === 2) askToPersist();
    this.tutorial?.follow(view);
    if (!isSamePlace(before, view)) this.tips.shown = null;
    // A tip is told only once, so it waits until nothing would cover it or walk on past its subject.
    const isBusy = this.panel || this.transcript || this.banners.tidings.length > 0;
    if (this.wantsTips && !isBusy) this.tips.follow(view, this.play.travelling);
  }

  private announce(): void {
    this.banners.announcePlace(!this.tutorial && !this.atTitle);
  }
}
