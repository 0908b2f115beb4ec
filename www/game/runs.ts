import { new_run, type Run, save_run } from "../core.ts";
import { Tutorial } from "../guidance/tutorial.ts";
import { isTrap } from "./crash.ts";
import type { Game } from "./game.ts";
import { isUnderWay, type Link, runOf } from "./link.ts";
import { sentenceOf } from "./refusal.ts";

/** A run that the player has yet to begin. It is neither saved nor counted. */
interface Unbegun {
  /** Its save as it was put up. Any action changes that, and so begins it. */
  save: string;
  link: Link | null;
}

/** Which run is on the screen: the saved one, a link's, the title's, the tutorial or a new one. */
export class Runs {
  tutorial: Tutorial | null = null;
  unbegun: Unbegun | null = null;

  constructor(private readonly game: Game) {}

  /** The title lies over a run that is not yet begun. Text mode has no title. */
  get atTitle(): boolean {
    return this.unbegun !== null && !this.game.transcript;
  }

  /** The player's own run, unless they have none that can go on. A won one can go deeper. */
  get own(): Run | null {
    const { play, view } = this.game;
    if (this.tutorial) return this.tutorial.waiting;
    const goesDeeper = view.actions.some(({ action }) => action.type === "go_deeper");
    return !this.unbegun && (play.inProgress || goesDeeper) ? play.run : null;
  }

  /** Puts up the run that the page opens on. */
  open(): void {
    const { game } = this;
    const { saves, doorway } = game;
    const { link } = doorway;
    const saved = saves.resume();
    const isFollowed = saves.setting("link") === JSON.stringify(link);
    const linked = link && !(saved && isFollowed) ? this.make(() => runOf(link)) : null;
    if (doorway.inWords) saves.set("mode", "text");
    if (saved) {
      game.begin(saved);
      if (link && linked && !isUnderWay(linked, saved)) this.propose(() => runOf(link), link);
      linked?.free();
    } else {
      const isNew = !link && !doorway.visit && !saves.foundWreckage && saves.isNewcomer;
      this.tutorial = isNew ? new Tutorial(null) : null;
      const run = linked ?? this.fresh();
      this.unbegun = { save: save_run(run), link: linked ? link : null };
      game.begin(run);
      // Following a link begins its run. Coming back to it after the ending does not.
      const isAskedFor = linked && !isFollowed && !doorway.reloaded;
      // Beside a newer release's save nothing is stored, and the title would hide the warning.
      if (isAskedFor || doorway.visit || saves.outdated) this.leaveTitle();
    }
    game.greet(game.play.run === saved);
  }

  fresh(): Run {
    return (this.tutorial ?? this.game.doorway.visit)?.begin() ?? new_run({});
  }

  /** Saves what should be saved of the run on the screen, which may be only its player's notes. */
  keep(run: Run): void {
    const { saves } = this.game;
    if (this.unbegun && save_run(run) !== this.unbegun.save) this.leaveTitle();
    if (this.unbegun || this.tutorial) saves.shareProfile(run);
    else saves.store(run);
  }

  leaveTitle(): void {
    if (!this.unbegun) return;
    const { link } = this.unbegun;
    this.unbegun = null;
    this.adopt(link);
    this.game.announce();
    this.game.changed();
  }

  /** Plays it from the start. The player's own run waits, in memory since storage may be blocked. */
  startTutorial(): void {
    this.tutorial ??= new Tutorial(this.own);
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

  /** Starts the run that `create` makes, asking first if that would end one that can go on. */
  start(create: () => Run): void {
    this.propose(create, null);
    this.game.changed();
  }

  /** As `start`, for a choice that was offered beside Go deeper, and so needs no question after a win. */
  startNext(create: () => Run): void {
    if (this.game.view.phase === "won") this.takeUp(create, null);
    else this.start(create);
  }

  /** Makes the run that `create` makes the player's own, leaving the tutorial if need be. */
  takeUp(create: () => Run, link: Link | null): void {
    const run = this.make(create);
    if (run && this.tutorial) this.dropTutorial()?.free();
    if (run) this.replace(run, link);
    else this.game.changed();
  }

  /** Goes on with that profile's run. One that has none gets the title. Says whether it switched. */
  switchProfile(name: string): boolean {
    const { game } = this;
    const { saves } = game;
    game.play.halt();
    const refusal = saves.select(name);
    if (refusal !== null) {
      game.cancel(refusal);
      return false;
    }
    game.doorway.forgetLink();
    const saved = saves.resume();
    const isNew = !saved && !saves.foundWreckage && saves.isNewcomer;
    this.tutorial = isNew ? new Tutorial(null) : null;
    const run = saved ?? this.fresh();
    this.swap(run, saved || saves.outdated ? null : { save: save_run(run), link: null });
    game.greet(saved !== undefined);
    game.changed();
    return true;
  }

  private replace(run: Run, link: Link | null): void {
    this.swap(run);
    this.adopt(link);
    this.game.transcript?.look();
    this.game.changed();
  }

  private swap(run: Run, unbegun: Unbegun | null = null): void {
    const { play } = this.game;
    play.halt();
    if (play.run !== this.tutorial?.waiting) play.run.free();
    this.unbegun = unbegun;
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

  /** The run is made again once the player answers, since a day's seed may have changed by then. */
  private propose(create: () => Run, link: Link | null): void {
    if (this.tutorial?.waiting) this.endTutorial();
    if (!this.own) {
      this.takeUp(create, link);
      return;
    }
    const run = this.make(create);
    if (run) this.game.panel = { type: "replace", create, link };
    run?.free();
  }

  /** Makes the run on the screen the saved one, and notes the link that it came from. */
  private adopt(link: Link | null): void {
    if (this.tutorial) return;
    const { saves, play, doorway } = this.game;
    saves.store(play.run);
    if (!saves.stale) saves.set("link", JSON.stringify(link));
    if (!link) doorway.forgetLink();
  }
}
