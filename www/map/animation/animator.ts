import { STEP_MS } from "../../controller/timing.ts";
import type { BoardView, Gait } from "../../core/api.ts";
import type { Brush } from "../drawing/brush.ts";
import { type Area, clamp, lerp, type Point } from "../drawing/shapes.ts";
import { type Cue, type CueName, Cues } from "./cues.ts";
import type { Effect } from "./effects.ts";

const LUNGE_MS = 190;
const FLINCH_MS = 240;
const SHAKE_MS = 220;
const SETTLE_MS = 450;
/** A slide takes this much longer for each tile after the first. */
const SLIDE_MS = 70;
export const HEIGHT_CHANGE_MS = 220;
/** How far a flyer floats above its shadow, in tiles. */
const ALTITUDE = 0.3;

const GAITS: Record<Gait, { ms: number; hop: number }> = {
  step: { ms: STEP_MS, hop: 0.13 },
  dash: { ms: 130, hop: 0.03 },
  leap: { ms: 220, hop: 0.7 },
  pushed: { ms: 130, hop: 0 },
  slide: { ms: STEP_MS, hop: 0 },
};

export function moveMs(from: Point, to: Point, gait: Gait): number {
  const tiles = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  return GAITS[gait].ms + (gait === "slide" ? Math.max(0, tiles - 1) * SLIDE_MS : 0);
}

/** How a body is drawn at one instant. */
export interface Pose {
  /** The body's position without lunges and flinches. The camera follows this. */
  base: Point;
  at: Point;
  lift: number;
  stretch: number;
  flash: number;
  facing: number;
}

type BodyAnimation = { who: number; start: number; ms: number } & (
  | { kind: "move"; from: Point; to: Point; hop: number }
  | { kind: "lunge"; towards: Point }
  | { kind: "flinch" | "rear" | "soar" }
);

/**
 * Holds the animations that are playing. They only delay and decorate the snapshot, so dropping
 * them all leaves the map in its true state.
 */
export class Animator {
  reduced = false;
  readonly cues = new Cues();
  private solved: { board: BoardView; fadesAt: number } | null = null;
  private bodyAnimations: BodyAnimation[] = [];
  private effects: { start: number; effect: Effect }[] = [];
  private shakeStart = -Infinity;
  private readonly facings = new Map<number, number>();

  /** Returns how long the move takes. */
  move(who: number, from: Point, to: Point, gait: Gait, start: number): number {
    this.face(who, from, to);
    const ms = moveMs(from, to, gait);
    this.add({ kind: "move", who, from, to, start, ms, hop: GAITS[gait].hop });
    return ms;
  }

  lunge(who: number, from: Point, towards: Point, start: number): void {
    this.face(who, from, towards);
    this.add({ kind: "lunge", who, towards, start, ms: LUNGE_MS });
  }

  react(who: number, kind: "flinch" | "rear", start: number): void {
    this.add({ kind, who, start, ms: FLINCH_MS });
  }

  /** Animates a take-off or a landing, whichever ends at the body's current height. */
  changeHeight(who: number, start: number): void {
    this.add({ kind: "soar", who, start, ms: HEIGHT_CHANGE_MS });
  }

  shake(start: number): void {
    if (!this.reduced) this.shakeStart = start;
  }

  show(effect: Effect, start: number): void {
    if (!this.reduced || effect.isEssential) this.effects.push({ start, effect });
  }

  cue(name: CueName, cue: Cue): void {
    if (!this.reduced) this.cues.set(name, cue);
  }

  /** Keeps a solved board on the map, which the snapshot no longer has, and then fades it. */
  settle(board: BoardView, fadesAt: number): void {
    this.solved = { board, fadesAt };
  }

  solvedBoard(now: number): { board: BoardView; opacity: number } | null {
    const left = this.solved ? 1 - (now - this.solved.fadesAt) / SETTLE_MS : 0;
    if (!this.solved || left <= 0) return null;
    return { board: this.solved.board, opacity: this.reduced ? 1 : Math.min(1, left) };
  }

  /** Puts every body and piece where the snapshot has it. Effects such as numbers and sparks keep playing. */
  finishBodies(): void {
    this.bodyAnimations = [];
    this.cues.clear();
  }

  finish(): void {
    this.finishBodies();
    this.effects = [];
    this.solved = null;
    this.shakeStart = -Infinity;
  }

  isBusy(now: number): boolean {
    this.bodyAnimations = this.bodyAnimations.filter(({ start, ms }) => now < start + ms);
    this.effects = this.effects.filter(({ start, effect }) => now < start + effect.ms);
    return (
      this.bodyAnimations.length + this.effects.length > 0 ||
      now < Math.max(this.shakeStart + SHAKE_MS, this.cues.endsAt) ||
      this.solvedBoard(now) !== null
    );
  }

  isMoving(who: number): boolean {
    return this.bodyAnimations.some((one) => one.who === who && one.kind === "move");
  }

  /** Returns the sideways offset of the screen shake, in tiles. */
  shakeOffset(now: number): number {
    const progress = (now - this.shakeStart) / SHAKE_MS;
    return progress > 0 && progress < 1 ? Math.sin(progress * 19) * 0.08 * (1 - progress) : 0;
  }

  pose(who: number, resting: Point, now: number, airborne = false): Pose {
    const facing = this.facings.get(who) ?? 1;
    const pose = { base: resting, at: resting, lift: 0, stretch: 1, flash: 0, facing };
    const own = this.bodyAnimations.filter((gesture) => gesture.who === who);
    const progressOf = ({ start, ms }: BodyAnimation): number => clamp((now - start) / ms, 0, 1);
    const move = own.find((gesture) => gesture.kind === "move" && progressOf(gesture) < 1);
    if (move?.kind === "move") {
      pose.base = lerp(move.from, move.to, progressOf(move));
      pose.at = pose.base;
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
        pose.at = lerp(pose.at, gesture.towards, (swing ** 2 * 0.45) / Math.max(1, far));
      } else if (gesture.kind === "flinch" && progress > 0) {
        pose.flash = 1 - progress;
        pose.stretch -= swing * 0.12;
      } else if (gesture.kind === "rear") pose.stretch += swing * 0.18;
    }
    return pose;
  }

  drawEffects(brush: Brush, viewport: Area, now: number): void {
    for (const { start, effect } of this.effects) {
      const progress = (now - start) / effect.ms;
      if (progress < 0) effect.drawBeforeStart?.(brush);
      else if (progress < 1) effect.draw(brush, this.reduced ? 0.4 : progress, viewport);
    }
  }

  private add(add: BodyAnimation): void {
    if (!this.reduced) this.bodyAnimations.push(add);
  }

  private face(who: number, from: Point, to: Point): void {
    if (to.x !== from.x) this.facings.set(who, Math.sign(to.x - from.x));
  }
}
