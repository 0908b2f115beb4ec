import { ZZFX } from "zzfx";

const SHAPES = ["sine", "triangle", "saw", "tan", "noise", "square"] as const;

/** The parameters of one synthesised sound. content/page/sounds.toml says what each means. */
export interface Voice {
  volume: number;
  pitch: number;
  shape?: (typeof SHAPES)[number];
  attack?: number;
  hold?: number;
  release: number;
  slide?: number;
  jump?: number;
  jump_after?: number;
  repeat?: number;
  tremolo?: number;
  grit?: number;
  echo?: number;
  below?: number;
  above?: number;
}

// zzfx opens an AudioContext as it loads.
// It is closed, since a phone needs one that is made during a tap.
ZZFX.audioContext.close().catch(() => {});

/**
 * Generates the samples, scaled so that `volume` is their peak whatever the shape and the filter
 * do.
 */
export function samplesOf(voice: Voice, rate: number): Float32Array<ArrayBuffer> {
  const { pitch, attack = 0, hold = 0, release, slide = 0, jump = 0, jump_after = 0 } = voice;
  const { shape = "sine", repeat = 0, grit = 0, echo = 0, tremolo = 0 } = voice;
  const filter = (voice.above ?? -(voice.below ?? 0)) / 2;
  ZZFX.sampleRate = rate;
  // biome-ignore format: zzfx's arguments, in groups of envelope, pitch, and colour
  const samples = Float32Array.from(ZZFX.buildSamples(
    1, 0, pitch, attack, hold, release, SHAPES.indexOf(shape), 1,
    slide / 500, 0, jump, jump_after, repeat,
    grit, 0, 0, echo, 1, 0, tremolo, filter,
  ));
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => (sample / peak) * voice.volume);
}
