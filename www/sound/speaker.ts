import type { GameEvent, Place, Pos } from "../core/api.ts";
import { type AmbienceLayer, layersOf, startAmbience } from "./ambience.ts";
import { ALL_EFFECTS, effectsFor, type SoundEffect } from "./effects.ts";
import { samplesOf } from "./voice.ts";

const RATE = 22_050;
const SECONDS_APART = 0.07;
/** A sound this many tiles to one side is panned as far as it goes. */
const WIDEST_TILES = 6;
/** The pitch varies a little, because identical steps sound like a machine. */
const PITCH_SPREAD = 0.06;
const PRECOMPUTE_GAP_MS = 60;

/** Plays sound effects, ambience and vibration. */
export class Speaker {
  private readonly buffers = new Map<SoundEffect, AudioBuffer>();
  private layers: AmbienceLayer[] | undefined;
  private endAmbience: (() => void) | undefined;

  constructor(private readonly signal: AbortSignal) {
    this.precompute(0);
  }

  play(output: AudioNode, events: GameEvent[], player: Pos): void {
    const { context } = output;
    effectsFor(events).forEach(([effect, event], index) => {
      const across = "at" in event && event.at ? event.at.x - player.x : 0;
      const pan = 0.7 * Math.max(-1, Math.min(1, across / WIDEST_TILES));
      const source = new AudioBufferSourceNode(context, {
        buffer: this.bufferOf(effect),
        playbackRate: 1 + (Math.random() - 0.5) * PITCH_SPREAD,
      });
      source.connect(new StereoPannerNode(context, { pan })).connect(output);
      source.start(context.currentTime + index * SECONDS_APART);
    });
  }

  vibrate(events: GameEvent[]): void {
    const pattern = effectsFor(events).findLast(([effect]) => effect.buzz)?.[0].buzz;
    if (pattern) navigator.vibrate(pattern);
  }

  setAmbience(output: AudioNode, place: Place | null): void {
    const layers = place ? layersOf(place) : undefined;
    if (layers === this.layers) return;
    this.layers = layers;
    this.endAmbience?.();
    this.endAmbience = layers && startAmbience(output, layers);
  }

  /** Generates each effect in advance, one at a time, so that no tap waits for one. */
  private precompute(index: number): void {
    const effect = ALL_EFFECTS[index];
    if (!effect || this.signal.aborted) return;
    this.bufferOf(effect);
    setTimeout(() => this.precompute(index + 1), PRECOMPUTE_GAP_MS);
  }

  private bufferOf(effect: SoundEffect): AudioBuffer {
    let buffer = this.buffers.get(effect);
    if (!buffer) {
      const samples = samplesOf(effect, RATE);
      buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(effect, buffer);
    }
    return buffer;
  }
}
