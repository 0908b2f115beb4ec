import type { Gait } from "../core.ts";
import type { Brush } from "./brush.ts";
import type { Effect } from "./effects.ts";
import { type Area, between, clamp, type Point } from "./shapes.ts";

/** The time of one step, which is also the pace of travel. */
export const STEP_MS = 115;
const LUNGE_MS = 190;
const FLINCH_MS = 240;
const SHAKE_MS = 220;
export const SOAR_MS = 220;
/** How far a flyer floats above its shadow, in tiles. */
const ALTITUDE = 0.3;

const GAITS: Record<Gait, { ms: number; hop: number }> = {
  step: { ms: STEP_MS, hop: 0.13 },
  dash: { ms: 130, hop: 0.03 },
  leap: { ms: 220, hop: 0.7 },
  pushed: { ms: 130, hop: 0 },
};

/** How a body is drawn at one instant. */
export interface Pose {
  /** Where it stands, leaving aside lunges and flinches. The camera follows this. */
  footing: Point;
  at: Point;
  lift: number;
  stretch: number;
  flash: number;
  facing: number;
}

type Gesture = { who: number; start: number; ms: number } & (
  | { kind: "move"; from: Point; to: Point; hop: number }
  | { kind: "lunge"; towards: Point }
  | { kind: "flinch" | "rear" | "soar" }
);

/**
 * What is under way on the map. The snapshot is always the truth, and this only delays and
 * decorates it, so forgetting everything here finishes every animation.
 */
export class Motion {
  reduced = false;
  private gestures: Gesture[] = [];
  private effects: { start: number; effect: Effect }[] = [];
  private shakeStart = -Infinity;
  private readonly facings = new Map<number, number>();

  /** Returns how long the move takes. */
  move(who: number, from: Point, to: Point, gait: Gait, start: number): number {
    this.face(who, from, to);
    this.gesture({ kind: "move", who, from, to, start, ...GAITS[gait] });
    return GAITS[gait].ms;
  }

  lunge(who: number, from: Point, towards: Point, start: number): void {
    this.face(who, from, towards);
    this.gesture({ kind: "lunge", who, towards, start, ms: LUNGE_MS });
  }

  react(who: number, kind: "flinch" | "rear", start: number): void {
    this.gesture({ kind, who, start, ms: FLINCH_MS });
  }

  /** A take-off or a landing, whichever brings the body to its present height. */
  soar(who: number, start: number): void {
    this.gesture({ kind: "soar", who, start, ms: SOAR_MS });
  }

  shake(start: number): void {
    if (!this.reduced) this.shakeStart = start;
  }

  show(effect: Effect, start: number): void {
    if (!this.reduced || effect.tells) this.effects.push({ start, effect });
  }

  /** Puts every body where the snapshot has it. Numbers and sparks play on. */
  settle(): void {
    this.gestures = [];
  }

  finish(): void {
    this.settle();
    this.effects = [];
    this.shakeStart = -Infinity;
  }

  isBusy(now: number): boolean {
    this.gestures = this.gestures.filter(({ start, ms }) => now < start + ms);
    this.effects = this.effects.filter(({ start, effect }) => now < start + effect.ms);
    return this.gestures.length + this.effects.length > 0 || now < this.shakeStart + SHAKE_MS;
  }

  /** How far the whole map is jolted, in tiles. */
  jolt(now: number): number {
    const progress = (now - this.shakeStart) / SHAKE_MS;
    return progress > 0 && progress < 1 ? Math.sin(progress * 19) * 0.08 * (1 - progress) : 0;
  }

  pose(who: number, resting: Point, now: number, airborne = false): Pose {
    const facing = this.facings.get(who) ?? 1;
    const pose = { footing: resting, at: resting, lift: 0, stretch: 1, flash: 0, facing };
    const own = this.gestures.filter((gesture) => gesture.who === who);
    const progressOf = ({ start, ms }: Gesture): number => clamp((now - start) / ms, 0, 1);
    const move = own.find((gesture) => gesture.kind === "move" && progressOf(gesture) < 1);
    if (move?.kind === "move") {
      pose.footing = between(move.from, move.to, progressOf(move));
      pose.at = pose.footing;
      pose.lift = Math.sin(progressOf(move) * Math.PI) * move.hop;
      pose.stretch += Math.min(0.08, pose.lift / 2);
    }
    const soar = own.find((gesture) => gesture.kind === "soar");
    const changed = soar ? progressOf(soar) ** 2 : 1;
    pose.lift += ALTITUDE * (airborne ? changed : 1 - changed);
    for (const gesture of own) {
      const progress = progressOf(gesture);
      const swing = Math.sin(progress * Math.PI);
      if (gesture.kind === "lunge") {
        const far = Math.hypot(gesture.towards.x - pose.at.x, gesture.towards.y - pose.at.y);
        pose.at = between(pose.at, gesture.towards, (swing ** 2 * 0.45) / Math.max(1, far));
      } else if (gesture.kind === "flinch" && progress > 0) {
        pose.flash = 1 - progress;
        pose.stretch -= swing * 0.12;
      } else if (gesture.kind === "rear") pose.stretch += swing * 0.18;
    }
    return pose;
  }

  drawEffects(brush: Brush, clearing: Area, now: number): void {
    for (const { start, effect } of this.effects) {
      const progress = (now - start) / effect.ms;
      if (progress < 0) effect.waiting?.(brush);
      else if (progress < 1) effect.draw(brush, this.reduced ? 0.4 : progress, clearing);
    }
  }

  private gesture(gesture: Gesture): void {
    if (!this.reduced) this.gestures.push(gesture);
  }

  private face(who: number, from: Point, to: Point): void {
    if (to.x !== from.x) this.facings.set(who, Math.sign(to.x - from.x));
  }
}
