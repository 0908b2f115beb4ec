declare module "virtual:page/sounds" {
  type ByEvent = Partial<
    Record<import("../core/api.ts").GameEvent["type"], import("./effects.ts").SoundEffect>
  >;
  const sounds: {
    events: ByEvent;
    player: ByEvent;
    ambience: Record<string, import("./ambience.ts").AmbienceLayer[]>;
  };
  export default sounds;
}

// The package has no types of its own.
declare module "zzfx" {
  export const ZZFX: {
    sampleRate: number;
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
  };
}
