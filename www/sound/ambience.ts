// Plays the looping background sound of a place.

import sounds from "virtual:page/sounds";
import type { Place } from "../core/api.ts";
import { samplesOf, type Voice } from "./voice.ts";

/** A voice that repeats `every` so many seconds. */
export interface AmbienceLayer extends Voice {
  every: number;
}

/** An ambience has no high frequencies, so a low sample rate is enough and is quick to generate. */
const RATE = 8000;
const FADE_SECONDS = 1.5;
const BETWEEN_LAYERS_MS = 150;

export function layersOf({ indoors, waystation, network }: Place): AmbienceLayer[] | undefined {
  return sounds.ambience[indoors ? "house" : waystation ? "waystation" : network];
}

/**
 * Returns a function that fades it out.
 * The layers loop in the audio thread, so an idle page runs no script.
 */
export function startAmbience(output: AudioNode, layers: AmbienceLayer[]): () => void {
  const { context } = output;
  const level = new GainNode(context, { gain: 0 });
  level.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS / 3);
  level.connect(output);
  const sources: AudioBufferSourceNode[] = [];
  // The layers are generated one at a time, so that they never hold up a tap.
  const timers = layers.map((layer, index) =>
    setTimeout(
      () => {
        if (context.state === "closed") return;
        const source = new AudioBufferSourceNode(context, { buffer: loopOf(layer), loop: true });
        source.connect(level);
        source.start(0, Math.random() * layer.every);
        sources.push(source);
      },
      (index + 1) * BETWEEN_LAYERS_MS,
    ),
  );
  return () => {
    timers.forEach(clearTimeout);
    level.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 6);
    for (const source of sources) source.stop(context.currentTime + FADE_SECONDS);
  };
}

/** A voice longer than its period wraps round onto its own start, so the loop has no seam. */
function loopOf(layer: AmbienceLayer): AudioBuffer {
  const buffer = new AudioBuffer({ length: Math.round(layer.every * RATE), sampleRate: RATE });
  const loop = buffer.getChannelData(0);
  samplesOf(layer, RATE).forEach((sample, index) => {
    const at = index % loop.length;
    loop[at] = (loop[at] ?? 0) + sample;
  });
  return buffer;
}
