import { type Run, save_run } from "../core/api.ts";
import { errorCode, errorMessage, isTrap } from "../core/errors.ts";
import { say } from "../page-content.ts";
import { Tutorial } from "./guidance/tutorial.ts";
import type { LaunchOptions } from "./launch-options.ts";
import type { Link } from "./links.ts";
import { isSameRunInProgress, runFromLink } from "./links.ts";
import type { PanelState } from "./panel-state.ts";
import type { PlayListener } from "./play.ts";
import { Play } from "./play.ts";
import { lastChoice } from "./run-choice.ts";
import type { Saves } from "./saves/saves.ts";

/** A run that is shown behind the title. It is neither saved nor counted until it starts. */
interface UnstartedRun {
  /** The run's save when it was opened. Any action changes the save, and so starts the run. */
  save: string;
  link: Link | null;
}

export interface RunsListener extends Omit<PlayListener, "saveRun" | "isUnstarted"> {
  /** The current run is about to be replaced, so all that is shown about it should go. */
  runClosed(): void;
  /** `play` now holds another run. */
  runOpened(): void;
  /** The run behind the title has started. */
  runStarted(): void;
  /** Another run of the same profile has taken over from the last. */
  runReplaced(): void;
  /** A profile's first run is open. `resumed` says whether it came from a save. */
  profileOpened(resumed: boolean): void;
  /** The player must be asked before a run is replaced, or told why one cannot start. */
  panelNeeded(panel: Extract<PanelState, { type: "replace" | "cannot_start" }>): void;
}

/**
 * Decides which run is being played: the saved one, a link's, the one behind the title, the
 * tutorial or a new one. It owns that run's `Play`, and decides whether the run is saved.
 */
export class Runs {
  /** Set by `openFirst` or `openPlaceholder`. */
  play!: Play;
  tutorial: Tutorial | null = null;
  unstarted: UnstartedRun | null = null;
  /** The player has flipped the Gentle switch, which then overrules the address. */
  private hasChosenSetting = false;

  constructor(
    private readonly saves: Saves,
    private readonly launch: LaunchOptions,
    private readonly listener: RunsListener,
  ) {}

  /** The player's own run, or null if they have none that can go on. A won run can go deeper. */
  get ownRun(): Run | null {
    if (this.tutorial) return this.tutorial.suspendedRun;
    const { play } = this;
    const goesDeeper = play.view.actions.some(({ action }) => action.type === "go_deeper");
    return !this.unstarted && (play.inProgress || goesDeeper) ? play.run : null;
  }

  /** A drawn dungeon has no lasting profile, so it would repeat every tip each time. */
  get wantsTips(): boolean {
    return !this.tutorial && !this.launch.dungeon;
  }

  /** Whether the next run will be Gentle. */
  get isNextGentle(): boolean {
    if (this.launch.gentle && !this.hasChosenSetting) return true;
    const chosen = this.saves.setting("gentle");
    return chosen ? chosen === "yes" : (this.play?.view.gentle ?? false);
  }

  /** Sets the Gentle switch. The run behind the title is made again, from the same seed. */
  setNextGentle(gentle: boolean): void {
    const { unstarted, tutorial, play } = this;
    this.hasChosenSetting = true;
    this.saves.setSetting("gentle", gentle ? "yes" : "no");
    if (unstarted && !tutorial) {
      const link = unstarted.link && { ...unstarted.link, gentle };
      const { seed } = play.view;
      const run = link ? runFromLink({ ...link, seed }) : this.createAsLastChosen(seed);
      play.close();
      play.run.free();
      this.unstarted = { save: save_run(run), link };
      this.open(run);
    }
    this.listener.changed();
  }

  /** Opens the run that the page starts on. */
  openFirst(): void {
    const { saves, launch } = this;
    const { link } = launch;
    const saved = saves.resume();
    const wasFollowed = saves.setting("link") === JSON.stringify(link);
    const linked = link && !(saved && wasFollowed) ? this.tryCreate(() => runFromLink(link)) : null;
    if (launch.textMode) saves.setSetting("mode", "text");
    if (saved) {
      this.open(saved);
      if (link && linked && !isSameRunInProgress(linked, saved)) {
        this.askOrReplace(() => runFromLink(link), link);
      }
      linked?.free();
    } else {
      const isNew = !link && !launch.dungeon && !saves.foundUnreadableSave && saves.isNewPlayer;
      this.tutorial = isNew ? new Tutorial(null) : null;
      const run = linked ?? this.createRun();
      this.unstarted = { save: save_run(run), link: linked ? link : null };
      this.open(run);
      // Following a link starts its run. Coming back to the link after the ending does not.
      const isAskedFor = linked && !wasFollowed && !launch.reloaded;
      // Nothing is stored beside a newer release's save, and the title would hide that warning.
      if (isAskedFor || launch.dungeon || saves.outdated) this.leaveTitle();
    }
    this.listener.profileOpened(this.play.run === saved);
  }

  /** Opens a run to stand behind the crash panel, when `openFirst` has trapped. */
  openPlaceholder(): void {
    this.open(this.createRun());
  }

  /** Makes a new run of the current kind: the tutorial, the drawn dungeon or an ordinary one. */
  createRun(): Run {
    const drawn = this.tutorial ?? this.launch.dungeon;
    return drawn?.createRun() ?? this.createAsLastChosen(null);
  }

  leaveTitle(): void {
    if (!this.unstarted) return;
    const { link } = this.unstarted;
    this.unstarted = null;
    this.saveAsOwnRun(link);
    this.listener.runStarted();
    this.listener.changed();
  }

  /** Plays the tutorial from its start. The player's run waits in memory, as storage may be blocked. */
  startTutorial(): void {
    this.play.stopTravel();
    this.tutorial ??= new Tutorial(this.ownRun);
    this.replace(this.createRun(), null);
  }

  /** Goes back to the suspended run, or on to a new one if there is none. */
  endTutorial(): void {
    const suspended = this.dropTutorial();
    if (!suspended) {
      this.replace(this.createRun(), null);
      return;
    }
    this.closeAndOpen(suspended);
    this.listener.runReplaced();
    this.listener.changed();
  }

  /** The tutorial has no ending panel: a death restarts it. Returns whether the run was changed. */
  handleTutorialEnding(): boolean {
    const { view } = this.play;
    if (!this.tutorial || !view.ending) return false;
    this.tutorial.update(view);
    if (view.ending.blow) {
      this.startTutorial();
    } else {
      const isFirstRun = view.phase === "won" && !this.tutorial.suspendedRun;
      this.endTutorial();
      if (isFirstRun) this.play.setMessage(say("first_run"));
    }
    return true;
  }

  /** Starts the run that `create` makes, asking first if that would end one that can go on. */
  start(create: () => Run): void {
    this.askOrReplace(create, null);
    this.listener.changed();
  }

  /** Like `start`, but asks nothing after a win, where the choice was offered beside Go deeper. */
  startNext(create: () => Run): void {
    if (this.play.view.phase === "won") this.replaceWith(create, null);
    else this.start(create);
  }

  /** Replaces the player's run without asking, and leaves the tutorial if it is being played. */
  replaceWith(create: () => Run, link: Link | null): void {
    const run = this.tryCreate(create);
    if (run && this.tutorial) this.dropTutorial()?.free();
    if (run) this.replace(run, link);
    else this.listener.changed();
  }

  /** Opens that profile's run, or the title if it has none. Returns whether it switched. */
  switchProfile(name: string): boolean {
    const { saves } = this;
    this.play.stopTravel();
    const refusal = saves.selectProfile(name);
    if (refusal !== null) {
      this.play.setMessage(refusal);
      return false;
    }
    this.launch.forgetLink();
    const saved = saves.resume();
    const isNew = !saved && !saves.foundUnreadableSave && saves.isNewPlayer;
    this.tutorial = isNew ? new Tutorial(null) : null;
    const run = saved ?? this.createRun();
    this.closeAndOpen(run, saved || saves.outdated ? null : { save: save_run(run), link: null });
    this.listener.profileOpened(saved !== undefined);
    this.listener.changed();
    return true;
  }

  free(): void {
    this.play.run.free();
    this.tutorial?.suspendedRun?.free();
  }

  private createAsLastChosen(seed: string | null): Run {
    const plain = { seed, depth: null, gentle: this.isNextGentle };
    try {
      return runFromLink({ ...plain, ...lastChoice(this.saves) });
    } catch (error) {
      // An imported profile may name an origin or a vow that this release lacks.
      if (errorCode(error) === null) throw error;
      return runFromLink(plain);
    }
  }

  /** Of the tutorial or an unstarted run, only the player's notes and aliases are saved. */
  private saveRun(run: Run): void {
    if (this.unstarted && save_run(run) !== this.unstarted.save) this.leaveTitle();
    if (this.unstarted || this.tutorial) this.saves.shareProfile(run);
    else this.saves.saveRun(run);
  }

  private open(run: Run): void {
    this.saves.shareProfile(run);
    const play = new Play(run, this.saves, {
      ...this.listener,
      saveRun: (played) => this.saveRun(played),
      isUnstarted: () => this.unstarted !== null,
    });
    this.tutorial?.update(play.view);
    // A saved run is dead only if the page was killed while recording the death, so finish that.
    if (play.view.phase === "dead") this.saves.saveRun(run);
    this.play = play;
    this.listener.runOpened();
  }

  private closeAndOpen(run: Run, unstarted: UnstartedRun | null = null): void {
    const { play } = this;
    play.close();
    if (play.run !== this.tutorial?.suspendedRun) play.run.free();
    this.unstarted = unstarted;
    this.listener.runClosed();
    this.open(run);
  }

  private replace(run: Run, link: Link | null): void {
    this.closeAndOpen(run);
    this.saveAsOwnRun(link);
    this.listener.runReplaced();
    this.listener.changed();
  }

  /** Returns the run that the tutorial had suspended. */
  private dropTutorial(): Run | null {
    // A save that came later would take the tutorial's run for the player's own.
    this.play.stopTravel();
    const suspended = this.tutorial?.suspendedRun ?? null;
    this.tutorial = null;
    this.saves.setSetting("tutored", "yes");
    return suspended;
  }

  private tryCreate(create: () => Run): Run | null {
    try {
      return create();
    } catch (error) {
      if (isTrap(error)) throw error;
      this.listener.panelNeeded({ type: "cannot_start", reason: errorMessage(error) });
      return null;
    }
  }

  private askOrReplace(create: () => Run, link: Link | null): void {
    if (this.tutorial?.suspendedRun) this.endTutorial();
    if (!this.ownRun) {
      this.replaceWith(create, link);
      return;
    }
    // This run only proves that one can be made. The daily seed may change before the answer.
    const run = this.tryCreate(create);
    if (run) this.listener.panelNeeded({ type: "replace", create, link });
    run?.free();
  }

  /** Makes the current run the saved one, and records the link that it came from. */
  private saveAsOwnRun(link: Link | null): void {
    if (this.tutorial) return;
    const { saves } = this;
    saves.saveRun(this.play.run);
    if (!saves.stale) saves.setSetting("link", JSON.stringify(link));
    if (!link) this.launch.forgetLink();
  }
}
