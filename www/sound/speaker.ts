import type { GameEvent, Place, Pos } from "../core.ts";
import { type Layer, layersOf, startAmbience } from "./ambience.ts";
import { ALL_CUES, type Cue, cuesOf } from "./cues.ts";
import { samplesOf } from "./voice.ts";

const RATE = 22_050;
const SECONDS_APART = 0.07;
/** A sound this many tiles to one side is as far over as it goes. */
const WIDEST_TILES = 6;
/** Steps at the very same pitch sound like a machine. */
const PITCH_SPREAD = 0.06;
const BETWEEN_REHEARSALS_MS = 60;

/** Makes the sounds and the vibration. */
export class Speaker {
  private readonly buffers = new Map<Cue, AudioBuffer>();
  private layers: Layer[] | undefined;
  private endAmbience: (() => void) | undefined;

  constructor(private readonly signal: AbortSignal) {
    this.rehearse(0);
  }

  play(context: AudioContext, events: GameEvent[], player: Pos): void {
    cuesOf(events).forEach(([cue, event], index) => {
      const across = "at" in event && event.at ? event.at.x - player.x : 0;
      const pan = 0.7 * Math.max(-1, Math.min(1, across / WIDEST_TILES));
      const source = new AudioBufferSourceNode(context, {
        buffer: this.bufferOf(cue),
        playbackRate: 1 + (Math.random() - 0.5) * PITCH_SPREAD,
      });
      source.connect(new StereoPannerNode(context, { pan })).connect(context.destination);
      source.start(context.currentTime + index * SECONDS_APART);
    });
  }

  buzz(events: GameEvent[]): void {
    const pattern = cuesOf(events).findLast(([cue]) => cue.buzz)?.[0].buzz;
    if (pattern) navigator.vibrate(pattern);
  }

  surround(context: AudioContext, place: Place | null): void {
    const layers = place ? layersOf(place) : undefined;
    if (layers === this.layers) return;
    this.layers = layers;
    this.endAmbience?.();
    this.endAmbience = layers && startAmbience(context, layers);
  }

  /** Makes each sound ahead of need, one at a time, so that no tap waits for one. */
  private rehearse(index: number): void {
    const cue = ALL_CUES[index];
    if (!cue || this.signal.aborted) return;
    this.bufferOf(cue);
    setTimeout(() => this.rehearse(index + 1), BETWEEN_REHEARSALS_MS);
  }

  private bufferOf(cue: Cue): AudioBuffer {
    let buffer = this.buffers.get(cue);
    if (!buffer) {
      const samples = samplesOf(cue, RATE);
      buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(cue, buffer);
    }
    return buffer;
  }
}
