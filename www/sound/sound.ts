import { lazyImport } from "../browser/lazy-import.ts";
import { canVibrate } from "../browser/platform.ts";
import { volume } from "../controller/saves/preferences.ts";
import type { Saves } from "../controller/saves/saves.ts";
import type { GameEvent, Place, Pos } from "../core/api.ts";
import type { Speaker } from "./speaker.ts";

const loadSpeaker = lazyImport(() => import("./speaker.ts"));

/**
 * Decides when the game may be heard. The code that makes sounds is fetched after the first tap.
 */
export class Sound {
  private touched = false;
  private allowed = false;
  private audible = false;
  private place: Place | null = null;
  private context: AudioContext | null = null;
  /** Every sound goes through this node, which sets the volume. */
  private output: GainNode | null = null;
  private speaker: Speaker | null = null;
  private fetching = false;
  private hasFailed = false;

  constructor(
    private readonly saves: Saves,
    private readonly signal: AbortSignal,
  ) {
    // A phone lets audio start as a finger lifts, not as it lands.
    for (const type of ["touchend", "click", "keyup"]) {
      document.addEventListener(type, () => this.unlock(), { capture: true, signal });
    }
    document.addEventListener("visibilitychange", () => this.update(), { signal });
    signal.addEventListener("abort", () => void this.context?.close());
  }

  /** Records a touch or key that was meant for this game, and not for the page around it. */
  noteInput(): void {
    this.touched = true;
    if (this.hasFailed) this.fetching = this.hasFailed = false;
  }

  /**
   * Sets the place whose ambience plays, or null for silence. It also applies any changed setting.
   */
  setPlace(place: Place | null): void {
    this.place = place;
    this.update();
  }

  playEvents(events: GameEvent[], player: Pos): void {
    if (document.hidden || !this.place || this.signal.aborted) return;
    if (this.saves.isOn("sounds") && this.output?.context.state === "running") {
      this.speaker?.play(this.output, events, player);
    }
    if (this.saves.isOn("vibration") && canVibrate()) this.speaker?.vibrate(events);
  }

  private unlock(): void {
    if (!this.touched) return;
    this.allowed = true;
    // A phone call or an alarm can suspend audio, and then only a tap may restart it.
    if (this.context?.state !== "running") this.audible = false;
    this.update();
  }

  private update(): void {
    if (!this.allowed || this.signal.aborted) return;
    const place = document.hidden ? null : this.place;
    const audible = place !== null && (this.saves.isOn("sounds") || this.saves.isOn("ambience"));
    if (audible !== this.audible && "AudioContext" in window) {
      this.audible = audible;
      this.context ??= new AudioContext();
      // With no device to play on, the game is merely silent.
      (audible ? this.context.resume() : this.context.suspend()).catch(() => {});
    }
    if (audible || (place && this.saves.isOn("vibration") && canVibrate())) this.fetchSpeaker();
    if (!this.context) return;
    if (!this.output) {
      this.output = new GainNode(this.context);
      this.output.connect(this.context.destination);
    }
    // The ear hears the slider's steps as even if the gain follows their square.
    this.output.gain.value = (volume(this.saves) / 100) ** 2;
    this.speaker?.setAmbience(this.output, this.saves.isOn("ambience") ? this.place : null);
  }

  private fetchSpeaker(): void {
    if (this.fetching) return;
    this.fetching = true;
    loadSpeaker().then(
      ({ Speaker }) => {
        this.speaker = new Speaker(this.signal);
        this.update();
      },
      // A game that cannot fetch its sounds goes on without them, until the next tap.
      () => {
        this.hasFailed = true;
      },
    );
  }
}
