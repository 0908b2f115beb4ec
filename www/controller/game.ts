import { afterPaint } from "../browser/after-paint.ts";
import { requestPersistentStorage } from "../browser/platform.ts";
import type { Action, GameEvent, MoveView, Snapshot } from "../core/api.ts";
import { errorMessage, isTrap, listenForTraps } from "../core/errors.ts";
import { skipsChoiceOfWay } from "../core/snapshot.ts";
import { say } from "../page-content.ts";
import { KnownButtons } from "./guidance/known-buttons.ts";
import type { LaunchOptions } from "./launch-options.ts";
import { Notices } from "./notices.ts";
import type { PanelState } from "./panel-state.ts";
import { panelAfterTurn } from "./panel-state.ts";
import type { Play } from "./play.ts";
import type { PlayedTurn } from "./recent-turns.ts";
import { Runs } from "./runs.ts";
import type { Saves } from "./saves/saves.ts";
import { Transcript } from "./text-mode/transcript.ts";

/**
 * Something that shows the game: the map, the sound or the HTML. The controller knows its outputs
 * only through this interface, which is what keeps it below them.
 */
export interface GameListener {
  /** A snapshot replaces the last one outright, so nothing should be animated. */
  viewReset?(view: Snapshot): void;
  turnPlayed?(view: Snapshot, events: GameEvent[]): void;
  /** A line of text mode has been played. The map is not showing, so nothing is animated. */
  commandPlayed?(view: Snapshot, events: GameEvent[]): void;
  /** A past turn is shown again. It has `events` only if it follows the one shown before. */
  turnReplayed?(view: Snapshot, events: GameEvent[]): void;
  /** The player has touched the screen or pressed a key, so animations should end. */
  interrupted?(): void;
  /** Some state of the game may be different. */
  changed?(): void;
}

/**
 * The root of the controller. It holds the state of the screen (the open panel, the move being
 * aimed, text mode), joins `Runs` and `Notices` to it, and tells its listeners of each change.
 */
export class Game {
  readonly runs: Runs;
  readonly notices: Notices;
  readonly buttons: KnownButtons;
  panel: PanelState | null = null;
  /** The past turn that the death screen is showing, or null. */
  replay: PlayedTurn | null = null;
  /** The move whose targets are lit on the map. */
  aim: MoveView | null = null;
  /** Text mode's transcript, or null while the game is played on the map. */
  transcript: Transcript | null = null;
  /** The current touch stopped a walk, so it must not also start another. */
  stoppedTravel = false;
  /** The browser has dropped the map's canvas. Actions are refused, so that none is made blind. */
  isMapLost = false;
  /** The id of a move that was learnt with every place taken, and has yet to be offered. */
  private spareMove: string | null = null;
  private readonly listeners = new Set<GameListener>();
  private readonly lifetime = new AbortController();

  constructor(
    readonly saves: Saves,
    readonly launch: LaunchOptions,
  ) {
    this.buttons = new KnownButtons(saves);
    this.runs = new Runs(saves, launch, {
      runClosed: () => this.clearScreen(),
      runOpened: () => this.showNewRun(),
      runStarted: () => this.notices.announcePlace(),
      runReplaced: () => this.transcript?.look(),
      profileOpened: (resumed) => this.restoreProfile(resumed),
      panelNeeded: (panel) => {
        this.panel = panel;
      },
      turnPlayed: (view, events, before) => this.showTurn(view, events, before),
      changed: () => this.changed(),
      crashed: (error) => this.crash(error),
    });
    this.notices = new Notices(this.runs, saves, {
      isMapCovered: () => this.panel !== null || !this.play.inProgress,
      changed: () => this.changed(),
    });
  }

  get play(): Play {
    return this.runs.play;
  }

  get view(): Snapshot {
    return this.play.view;
  }

  get crashed(): boolean {
    return this.panel?.type === "crashed";
  }

  /** Whether the title screen is showing. It covers an unstarted run, except in text mode. */
  get atTitle(): boolean {
    return this.runs.unstarted !== null && !this.transcript;
  }

  /** Returns a function that removes the listener. */
  addListener(listener: GameListener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Opens the first run. Call it once, after connecting the map and before reading `view`. */
  start(): void {
    listenForTraps((error) => this.crash(error), this.lifetime.signal);
    try {
      this.runs.openFirst();
    } catch (error) {
      if (!isTrap(error)) throw error;
      this.saves.freeze();
      this.runs.openPlaceholder();
      this.crash(error, this.launch.link === null);
      // If the link caused the trap, a reload without it will work.
      this.launch.forgetLink();
    }
  }

  /** Stops every timer, and frees the wasm memory. */
  dispose(): void {
    this.play.close();
    this.notices.banners.stop();
    this.lifetime.abort();
    // A trap leaves the core's objects borrowed, and freeing them would throw.
    if (this.crashed) return;
    this.runs.free();
    this.saves.free();
  }

  /** Called at the start of every touch and key press. It stops travel and ends animations. */
  interrupt(): void {
    this.stoppedTravel = this.play.travelling;
    this.play.stopTravel();
    for (const listener of this.listeners) listener.interrupted?.();
    this.notices.dismissOnInput();
  }

  /**
   * Tries an action. Returns false if it was refused, or now waits for a second tap or a choice.
   * One that `isWarnedOf` had its warning on the screen already, and needs no second tap.
   */
  attempt(action: Action, { isWarnedOf = false } = {}): boolean {
    if (this.isMapLost && !this.transcript) {
      this.showMessage(say("map_lost"));
      return false;
    }
    if (skipsChoiceOfWay(this.view, action)) {
      this.play.stopTravel();
      this.openPanel({ type: "ways" });
      return false;
    }
    if (action.type !== "perform") this.aim = null;
    return this.play.attempt(action, isWarnedOf);
  }

  /** Stops aiming, and takes back any pending confirmation or message. */
  cancel(): void {
    this.aim = null;
    this.play.setMessage(null);
  }

  /** Does what `cancel` does, and shows a message until the next action. */
  showMessage(message: string): void {
    this.aim = null;
    this.play.setMessage(message);
  }

  openPanel(panel: PanelState): void {
    this.setPanel(panel);
  }

  closePanel(): void {
    this.setPanel(null);
  }

  /** Shows one of the last turns in place of the death screen, or with null goes back to it. */
  showReplay(turn: PlayedTurn | null, isNext = false): void {
    this.replay = turn;
    const [view, events] = [turn?.view ?? this.view, turn && isNext ? turn.events : []];
    for (const listener of this.listeners) listener.turnReplayed?.(view, events);
    this.changed();
  }

  stepReplay(by: 1 | -1): void {
    const { turns } = this.play.recent;
    const turn = this.replay && turns[turns.indexOf(this.replay) + by];
    if (turn) this.showReplay(turn, by > 0);
  }

  setTextMode(isOn: boolean): void {
    this.play.stopTravel();
    this.saves.setSetting("mode", isOn ? "text" : "map");
    this.notices.clear();
    this.replay = null;
    this.buttons.open(this.view, this.runs.tutorial !== null);
    this.transcript = isOn ? this.newTranscript() : null;
    if (!isOn) this.resetView();
    this.closePanel();
  }

  /** Stops the game for good after a fault, and writes nothing afterwards. */
  crash(error: unknown, onOpening = false): void {
    // A fault in the page leaves the core sound, so the turn that was just played is kept.
    if (!isTrap(error)) this.play.finishSaving();
    if (this.crashed) return;
    this.saves.freeze();
    this.panel = { type: "crashed", error, message: errorMessage(error), onOpening };
    this.play.close();
    this.cancel();
  }

  changed(): void {
    for (const listener of this.listeners) listener.changed?.();
  }

  private setPanel(panel: PanelState | null): void {
    // A panel may show, export or replace what is stored.
    if (panel) this.play.finishSaving();
    if (this.crashed) return;
    // Leaving the question about a link's run means that the player has declined the link.
    if (this.panel?.type === "replace" && this.panel.link) this.launch.forgetLink();
    this.panel = panel;
    this.cancel();
  }

  private showTurn(view: Snapshot, events: GameEvent[], before: Snapshot): void {
    if (this.runs.handleTutorialEnding()) return;
    this.aim = null;
    this.panel = panelAfterTurn(this.panel, view, before);
    this.offerSpareMove(view, events, before);
    this.saves.setSetting("has_moved", "yes");
    this.buttons.afterTurn(view, events);
    for (const listener of this.listeners) listener.turnPlayed?.(view, events);
    // The menu can end a run in text mode, and the transcript must then say so.
    this.transcript?.look();
    if (view.depth === 2 && events.some(({ type }) => type === "arrived")) {
      requestPersistentStorage();
    }
    this.runs.tutorial?.update(view);
    this.notices.afterTurn(view, events, before);
    // Showing a tip writes to the profile, which the turn's first frame should not wait for.
    afterPaint(() => this.updateTip(view));
  }

  /** Asks whether to carry a new move, once no fight, walk or other question is in the way. */
  private offerSpareMove(view: Snapshot, events: GameEvent[], before: Snapshot): void {
    for (const event of events) {
      if (event.type === "learnt" && !event.carried) this.spareMove = event.id;
    }
    // The blow that ends a fight is left to be seen, so the question waits for the next action.
    const isFighting = view.player.hunted || before.player.hunted;
    const isBusy = isFighting || view.talk || view.hooked || this.play.travelling;
    if (this.spareMove === null || isBusy || this.panel || view.phase !== "playing") return;
    this.panel = { type: "carry", id: this.spareMove };
    this.spareMove = null;
  }

  /** Does nothing if the game has moved on from `view`. */
  private updateTip(view: Snapshot): void {
    const hasStopped = this.lifetime.signal.aborted || this.saves.stale;
    if (hasStopped || view !== this.view || view.home || this.panel || this.transcript) return;
    const { shown } = this.notices.tips;
    this.notices.updateTip();
    if (this.notices.tips.shown !== shown) this.changed();
  }

  private clearScreen(): void {
    this.panel = null;
    this.aim = null;
    this.replay = null;
    this.spareMove = null;
    this.notices.clear();
  }

  private showNewRun(): void {
    this.buttons.open(this.view, this.runs.tutorial !== null);
    this.resetView();
    this.notices.announcePlace();
  }

  private resetView(): void {
    for (const listener of this.listeners) listener.viewReset?.(this.view);
  }

  /** Puts the screen in the mode that the profile last used, and says what loading it found. */
  private restoreProfile(resumed: boolean): void {
    if (resumed) this.notices.showBriefing();
    this.transcript = this.saves.setting("mode") === "text" ? this.newTranscript() : null;
    const warning = this.saves.takeLoadWarning();
    if (warning) this.play.setMessage(warning);
  }

  private newTranscript(): Transcript {
    return new Transcript(this.runs, this.saves, this.notices, {
      openPanel: (panel) => this.openPanel(panel),
      played: (events) => {
        for (const listener of this.listeners) listener.commandPlayed?.(this.view, events);
      },
      changed: () => this.changed(),
    });
  }
}
