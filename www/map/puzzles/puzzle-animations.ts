// Schedules what a turn does to a board, a lever or the ground.

import type { GameEvent, Pos } from "../../core/api.ts";
import { chamberAtHand } from "../../core/snapshot.ts";
import { type Animator, moveMs } from "../animation/animator.ts";
import { cueAt } from "../animation/cues.ts";
import { dust, type Effect, puff, ring, sparks } from "../animation/effects.ts";
import { GOLD, PAPER, shifted, tileCentre } from "../drawing/brush.ts";
import { withAlpha } from "../drawing/colour.ts";
import { fill, oval, stroke } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";
import { square } from "./board-ground.ts";

const [TURN_MS, BEAM_MS, SINK_MS, CRUMBLE_MS, FLAME_MS] = [150, 220, 300, 380, 200];
const [WATER_MS, SWING_MS] = [420, 320];
/** A solved board stays as it is for this long, before the gate rises and the board fades. */
const HOLD_MS = 550;
const RUBBLE = "#cbbda6";

/** Returns the time at which a solved board has been seen, or `now` if none was solved. */
export function animatePuzzles(
  animator: Animator,
  events: GameEvent[],
  before: DrawnView,
  after: DrawnView,
  now: number,
): number {
  const { cues } = animator;
  const show = (effect: Effect, delay = 0): void => animator.show(effect, now + delay);
  const cue: Animator["cue"] = (name, timing) => animator.cue(name, timing);
  const was = chamberAtHand(before)?.board;
  let board = chamberAtHand(after)?.board;
  let seenAt = now;

  for (const event of events) {
    switch (event.type) {
      case "boulder_pushed": {
        const { from, to, fell } = event;
        const ms = moveMs(from, to, "slide");
        cue(cueAt("roll", to), { start: now, ms, from });
        if (fell) cue(cueAt("sink", to), { start: now + ms, ms: SINK_MS });
        if (fell) animator.shake(now + ms + SINK_MS / 2);
        show(dust(shifted(tileCentre(to), 0, 0.3)), ms);
        break;
      }
      case "crumbled":
        cue(cueAt("crumble", event.at), { start: now + 50, ms: CRUMBLE_MS });
        show(sparks(tileCentre(event.at), "#ffd24a", 9), CRUMBLE_MS / 2);
        break;
      case "crystal_turned":
        cue(cueAt("turn", event.at), { start: now, ms: TURN_MS });
        animator.lunge(0, tileCentre(after.player), tileCentre(event.at), now);
        break;
      case "worked": {
        // A brazier on a board catches as the player passes over it.
        const passedAt = now + moveMs(before.player, event.at, "slide");
        if (was) cue(cueAt("light", event.at), { start: passedAt, ms: FLAME_MS });
        break;
      }
      case "sluiced":
        cue(`pool ${event.pool}`, { start: now, ms: WATER_MS });
        for (const { at, pool } of was?.tiles ?? []) {
          if (pool === event.pool) show(ring(tileCentre(at), "#8fd0ff", 0.3));
        }
        break;
      case "board_put_back":
        for (const [index, { at, ground, piece }] of (board?.tiles ?? []).entries()) {
          const old = was?.tiles[index];
          const isSame = old?.ground === ground && old.piece?.name === piece?.name;
          if (!isSame) show(puff(tileCentre(at), PAPER));
        }
        break;
      case "chamber_solved":
        board = event.board;
        seenAt =
          Math.max(now + moveMs(before.player, after.player, "slide"), cues.endsAt) + HOLD_MS;
        animator.settle(board, seenAt);
        show(ring(tileCentre(after.player), GOLD, 3), seenAt - now - HOLD_MS);
        break;
      case "lever_pulled":
        for (const at of [event.at, ...event.grilles]) {
          cue(cueAt("swing", at), { start: now, ms: SWING_MS });
          show(ring(tileCentre(at), GOLD, 0.8));
        }
        break;
      case "flooded":
        show(flood(event.tiles));
        animator.shake(now);
        break;
      case "secret_opened":
        show(puff(tileCentre(event.at), RUBBLE), SWING_MS / 2);
        show(sparks(tileCentre(event.at), RUBBLE, 26), SWING_MS / 2);
        show(ring(tileCentre(event.at), GOLD, 1.6), SWING_MS);
        break;
      default:
    }
  }
  const kept = board?.beam.findIndex(
    ({ at }, i) => at.x !== was?.beam[i]?.at.x || at.y !== was.beam[i]?.at.y,
  );
  if (was && kept !== undefined && kept >= 0) cue("beam", { start: now + 60, ms: BEAM_MS, kept });
  return seenAt;
}

/** Foam spreads over ground that has gone under water. */
function flood(tiles: Pos[]): Effect {
  return {
    ms: 900,
    draw({ ctx }, progress) {
      for (const tile of tiles) {
        const { x, y } = tileCentre(tile);
        const reach = 0.1 + ((progress * 2 + (tile.x + tile.y) * 0.3) % 1) * 0.45;
        fill(ctx, square(tile, -0.05, 0.3), withAlpha("#5ab8f0", 0.5 * (1 - progress)));
        stroke(ctx, oval(x, y, reach, reach * 0.6), withAlpha("#ffffff", 1 - progress), 0.05);
      }
    },
  };
}
