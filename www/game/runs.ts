import { new_run, type Run } from "../core.ts";
import { Tutorial } from "../guidance/tutorial.ts";
import { isTrap } from "./crash.ts";
import type { Game } from "./game.ts";
import { isUnderWay, type Link, runOf } from "./link.ts";
import { sentenceOf } from "./refusal.ts";

/** Which run is on the screen: the saved one, a link's, the title's, the tutorial or a new one. */
export class Runs {
  /** The title lies over a run that is not yet begun, and so not yet saved. */
  atTitle = false;
  tutorial: Tutorial | null = null;

  constructor(private readonly game: Game) {}

  /** Whether starting another run would end one of the player's own. */
  get isOneAtStake(): boolean {
    return this.game.play.inProgress && !this.atTitle && !this.tutorial;
  }

  /** Puts up the run that the page opens on. */
  open(): void {
    const { game } = this;
    const { saves, doorway } = game;
    const { link } = doorway;
    const saved = saves.resume();
    const reloaded = saved && saves.setting("link") === JSON.stringify(link);
    const linked = link && !reloaded ? this.make(() => runOf(link)) : null;
    const isBlank = !saved && !link && !doorway.visit && !saves.foundWreckage;
    if (isBlank && saves.isNewcomer) this.tutorial = new Tutorial(null);
    if (doorway.inWords) saves.set("mode", "text");
    this.atTitle = isBlank && saves.setting("mode") !== "text";
    game.begin(saved ?? linked ?? this.fresh());
    if (!saved) this.adopt(linked ? link : null);
    else if (linked && isUnderWay(linked, saved)) linked.free();
    else if (linked) this.propose(linked, link);
    game.greet(game.play.run === saved);
  }

  fresh(): Run {
    return (this.tutorial ?? this.game.doorway.visit)?.begin() ?? new_run({});
  }

  leaveTitle(): void {
    if (!this.atTitle) return;
    this.atTitle = false;
    this.adopt(null);
    this.game.announce();
    this.game.changed();
  }

  /** Plays it from the start. The player's own run waits, in memory since storage may be blocked. */
  startTutorial(): void {
    const { play } = this.game;
    const waits = !this.tutorial && !this.atTitle && play.view.phase !== "dead";
    this.tutorial ??= new Tutorial(waits ? play.run : null);
    this.replace(this.fresh(), null);
  }

  /** Goes back to the run that waited, or else on to a new one. */
  endTutorial(): void {
    const waiting = this.dropTutorial();
    if (!waiting) {
      this.replace(this.fresh(), null);
      return;
    }
    this.swap(waiting);
    this.game.transcript?.look();
    this.game.changed();
  }

  /** The tutorial has no last screen: a death starts it again. Says whether the run was changed. */
  concludeTutorial(): boolean {
    const { view } = this.game;
    if (!this.tutorial || !view.ending) return false;
    this.tutorial.follow(view);
    if (view.ending.blow) this.startTutorial();
    else this.endTutorial();
    return true;
  }

  /** Starts the run that `create` makes, asking first if that would end one in progress. */
  start(create: () => Run): void {
    const run = this.make(create);
    if (run) this.propose(run, null);
    this.game.changed();
  }

  /** Makes `run` the player's own, leaving the tutorial if need be. */
  takeUp(run: Run, link: Link | null): void {
    if (this.tutorial) this.dropTutorial();
    this.replace(run, link);
  }

  replace(run: Run, link: Link | null): void {
    this.swap(run);
    this.adopt(link);
    this.game.transcript?.look();
    this.game.changed();
  }

  /** Goes on with that profile's run, making the profile if it is new. */
  switchProfile(name: string): void {
    const { game } = this;
    const { saves } = game;
    game.play.halt();
    const refusal = saves.select(name);
    if (refusal !== null) {
      game.cancel(refusal);
      return;
    }
    const saved = saves.resume();
    const isNew = !saved && !saves.foundWreckage && saves.isNewcomer;
    this.tutorial = isNew ? new Tutorial(null) : null;
    this.swap(saved ?? this.fresh());
    if (saved) game.doorway.forgetLink();
    else this.adopt(null);
    game.greet(saved !== undefined);
    game.changed();
  }

  private swap(run: Run): void {
    const { play } = this.game;
    play.halt();
    if (play.run !== this.tutorial?.waiting) play.run.free();
    this.atTitle = false;
    this.game.clear();
    this.game.begin(run);
  }

  /** Returns the run that waited. */
  private dropTutorial(): Run | null {
    const waiting = this.tutorial?.waiting ?? null;
    this.tutorial = null;
    this.game.saves.set("tutored", "yes");
    return waiting;
  }

  private make(create: () => Run): Run | null {
    try {
      return create();
    } catch (error) {
      if (isTrap(error)) throw error;
      this.game.panel = { type: "cannot_start", reason: sentenceOf(error) };
      return null;
    }
  }

  private propose(run: Run, link: Link | null): void {
    if (this.tutorial?.waiting) this.endTutorial();
    if (this.isOneAtStake) this.game.panel = { type: "replace", run, link };
    else this.takeUp(run, link);
  }

  /** Makes the run on the screen the saved one, and notes the link that it came from. */
  private adopt(link: Link | null): void {
    if (this.atTitle || this.tutorial) return;
    const { saves, play, doorway } = this.game;
    saves.store(play.run);
    if (!saves.stale) saves.set("link", JSON.stringify(link));
    if (!link) doorway.forgetLink();
  }
}
