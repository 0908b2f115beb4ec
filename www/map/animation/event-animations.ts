// Maps each event of the core to the animations that show it.

import type { GameEvent, Pos } from "../../core/api.ts";
import { isSamePlace } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { cannonShot, isCannonShot } from "../combat/cannon-shot.ts";
import { type Brush, DANGER, GOLD, shifted, tileCentre } from "../drawing/brush.ts";
import type { Point } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";
import * as gatheringEffects from "../gathering/effects.ts";
import { drawSite, isSite } from "../gathering/sites.ts";
import { FRIEND } from "../people/people.ts";
import { drawPlayerFigure } from "../player/figure.ts";
import { animatePuzzles } from "../puzzles/puzzle-animations.ts";
import { type Animator, HEIGHT_CHANGE_MS } from "./animator.ts";
import * as artifactEffects from "./artifact-effects.ts";
import { cueAt } from "./cues.ts";
import * as effects from "./effects.ts";

const SPRAY = "#cfeeff";
const PLAYER = 0;
/** The time from the start of a lunge to its contact, and from there to the next animation. */
const [WIND_UP_MS, FOLLOW_THROUGH_MS] = [70, 110];

/** Schedules the animations for one turn. Steps play together, and blows play one after another. */
export function animateEvents(
  animator: Animator,
  events: GameEvent[],
  before: DrawnView,
  after: DrawnView,
  now: number,
): void {
  let time = now;
  /** When the last blow has been seen, and when each body has stopped moving. */
  let blowEndsAt = now;
  const moveEndsAt = new Map<number, number>();
  const nextRiseAt = new Map<string, number>();

  const show = (effect: effects.Effect): void => animator.show(effect, time);
  // Two things that rise from one tile go one after the other.
  const raise = (at: Pos, effect: effects.Effect): void => {
    const start = Math.max(time, nextRiseAt.get(`${at.x},${at.y}`) ?? 0);
    nextRiseAt.set(`${at.x},${at.y}`, start + 260);
    animator.show(effect, start);
  };
  const number = (at: Pos, text: string, colour: string): void =>
    raise(at, effects.risingText(text, tileCentre(at), colour));
  /** Shows an effect that whatever comes next must wait for. */
  const showAndWait = (effect: effects.Effect): void => {
    show(effect);
    if (!animator.reduced) time += effect.ms;
    blowEndsAt = Math.max(blowEndsAt, time);
  };
  const splash = (at: Pos): void => {
    show(effects.ring(tileCentre(at), SPRAY, 0.6));
    show(effects.sparks(tileCentre(at), SPRAY, 12));
  };
  const playerAt = tileCentre(after.player);
  const isOurs = (who: number): boolean =>
    who === PLAYER || before.company.some(({ id }) => id === who);

  const boardSeenAt = animatePuzzles(animator, events, before, after, now);
  for (const event of events) {
    switch (event.type) {
      case "moved": {
        const { who, from, to, gait } = event;
        const start = Math.max(gait === "pushed" ? time : blowEndsAt, moveEndsAt.get(who) ?? 0);
        moveEndsAt.set(
          who,
          start + animator.move(who, tileCentre(from), tileCentre(to), gait, start),
        );
        break;
      }
      case "attacked": {
        const [first] = event.tiles;
        time = Math.max(
          blowEndsAt,
          moveEndsAt.get(PLAYER) ?? 0,
          moveEndsAt.get(event.by ?? PLAYER) ?? 0,
        );
        if (event.by !== null && event.from && first) {
          animator.lunge(event.by, tileCentre(event.from), tileCentre(first), time);
        }
        const last = event.tiles.at(-1);
        if (event.from && last && isCannonShot(before, event.from, last)) {
          animator.shake(time);
          showAndWait(cannonShot(tileCentre(event.from), tileCentre(last)));
        }
        time += WIND_UP_MS;
        blowEndsAt = time + FOLLOW_THROUGH_MS;
        show(effects.blow(event.tiles, event.colour));
        break;
      }
      case "thrown":
        showAndWait(effects.thrownItem(event.figure, tileCentre(event.from), tileCentre(event.to)));
        break;
      case "hurt":
        animator.react(event.who, "flinch", time);
        show(effects.sparks(tileCentre(event.at), DANGER, 6 + event.damage * 2));
        if (event.damage > 0)
          number(event.at, `−${event.damage}`, isOurs(event.who) ? DANGER : GOLD);
        if (event.who === PLAYER) animator.shake(time);
        break;
      case "blocked":
        show(effects.sparks(tileCentre(event.at), "#ffffff", 9));
        raise(event.at, effects.risingFigure(figure("blocked"), tileCentre(event.at)));
        break;
      case "healed":
        show(effects.ring(tileCentre(event.at), "#6df08c", 0.7));
        number(event.at, `+${event.health}`, "#6df08c");
        break;
      case "noticed":
        animator.react(event.who, "rear", time);
        number(event.at, "!", DANGER);
        break;
      case "telegraphed":
        animator.react(event.who, "rear", blowEndsAt);
        break;
      case "afflicted":
      case "took":
        raise(event.at, effects.risingFigure(event.figure, tileCentre(event.at)));
        break;
      case "died": {
        const at = tileCentre(event.at);
        const body = (brush: Brush, middle: Point): void =>
          event.who === PLAYER
            ? drawPlayerFigure(
                brush,
                after.player.figure,
                shifted(middle, 0, 0.36),
                1,
                animator.pose(PLAYER, at, now),
              )
            : brush.figure(event.figure, middle, 0.85);
        show({ ...effects.shatter(at, body), drawBeforeStart: (brush) => body(brush, at) });
        break;
      }
      case "broke": {
        if (event.artifact !== null) {
          showAndWait(artifactEffects.artifactRising(event.figure, tileCentre(event.at)));
          show(artifactEffects.lastGasp(event.figure, tileCentre(event.at)));
          animator.shake(time);
          break;
        }
        const at = shifted(tileCentre(event.at), 0, -0.6);
        show(effects.shatter(at, (brush, middle) => brush.figure(event.figure, middle, 0.9)));
        show(effects.sparks(at, event.figure.tint, 16));
        animator.shake(time);
        break;
      }
      case "worked": {
        const start = animator.cues.get(cueAt("light", event.at))?.start ?? time;
        animator.show(effects.ring(tileCentre(event.at), event.figure.tint), start);
        animator.show(effects.sparks(tileCentre(event.at), event.figure.tint, 10), start);
        break;
      }
      case "chamber_solved":
        // The gem and the gate wait until the last move has been seen.
        if (!animator.reduced) time = boardSeenAt;
        break;
      case "gate_opened": {
        const isThere = ({ x, y }: Pos): boolean => event.tiles.some((t) => t.x === x && t.y === y);
        for (const gate of before.things.filter((thing) => thing.blocks && isThere(thing))) {
          show(effects.gateOpening(gate));
          show(effects.sparks(shifted(tileCentre(gate), 0, 0.3), "#cbbda6", 12));
        }
        const gate = after.things.find((thing) => thing.done && isThere(thing));
        const [first] = event.tiles;
        if (event.distant && first) {
          show(effects.beacon(first, gate?.emblem ?? gate?.figure ?? figure("open_gate")));
        }
        break;
      }
      case "artifact_fired":
        show(effects.ring(playerAt, event.figure.tint, 1.3));
        raise(after.player, effects.risingFigure(event.figure, playerAt));
        break;
      case "spilled":
        show(effects.puff(tileCentre(event.at), event.figure.tint));
        break;
      case "besieged":
      case "phase_began":
        time = Math.max(time, blowEndsAt);
        animator.react(event.who, "rear", time);
        animator.shake(time);
        for (const wave of [0, 1, 2]) {
          animator.show(
            effects.ring(tileCentre(event.at), wave === 1 ? GOLD : DANGER, 4),
            time + wave * 140,
          );
        }
        break;
      case "learnt":
        show(effects.ring(playerAt, GOLD, 1.8));
        show(effects.sparks(playerAt, GOLD, 20));
        break;
      case "power_changed": {
        const { stops, stop } = after.player.power;
        const reach = event.level / 100;
        show(effects.ring(playerAt, stops[stop]?.figure.tint ?? GOLD, reach));
        break;
      }
      case "mined": {
        const at = tileCentre(event.at);
        const rock = before.things
          .filter(isSite)
          .find(({ x, y }) => x === event.at.x && y === event.at.y);
        showAndWait(gatheringEffects.swing(event.figure, playerAt, at));
        animator.lunge(PLAYER, playerAt, at, time - WIND_UP_MS);
        animator.shake(time);
        show(effects.sparks(at, GOLD, 18));
        if (!rock) break;
        show({
          ...effects.shatter(at, (brush, middle) => brush.figure(rock.figure, middle, 0.92)),
          drawBeforeStart: (brush) => drawSite(brush, rock, true, 0),
        });
        break;
      }
      case "cast":
        animator.lunge(PLAYER, playerAt, tileCentre(event.at), time);
        showAndWait(gatheringEffects.cast(event.figure, playerAt, tileCentre(event.at)));
        splash(event.at);
        break;
      case "reeled": {
        const water = tileCentre(event.at);
        if (event.landed) splash(event.at);
        showAndWait(
          gatheringEffects.fishLeap(event.figure, water, event.landed ? playerAt : water),
        );
        if (!event.landed) splash(event.at);
        break;
      }
      case "crafted":
        animator.react(PLAYER, "rear", time);
        show(gatheringEffects.crafting(event.figure, tileCentre(event.at)));
        break;
      case "confirmed":
        show(effects.ring(playerAt, event.figure.tint, 1.5));
        raise(after.player, effects.risingFigure(event.figure, playerAt));
        break;
      case "gems_found":
        show(effects.sparks(tileCentre(event.at), figure("gem").tint, 22));
        raise(event.at, effects.risingFigure(figure("gem"), tileCentre(event.at)));
        number(event.at, `+${event.count}`, figure("gem").tint);
        break;
      case "arrived":
        show(effects.ring(playerAt, GOLD, 1.6));
        break;
      case "recharged":
        show(effects.sparks(playerAt, event.figure.tint, 14));
        raise(after.player, effects.risingFigure(event.figure, playerAt));
        break;
      case "cursed":
      case "curse_lifted":
        // The delay lets a last gasp finish first.
        animator.show(
          artifactEffects.curse(event.figure, playerAt, event.type === "curse_lifted"),
          time + 450,
        );
        break;
      case "pack_grew":
        show(effects.ring(playerAt, GOLD, 3));
        show(effects.sparks(playerAt, figure("gem").tint, 24));
        raise(after.player, effects.risingFigure(event.figure, playerAt));
        break;
      case "climbed":
        show(artifactEffects.iris(playerAt));
        animator.react(PLAYER, "rear", time);
        break;
      case "served": {
        const at = event.at ?? after.player;
        show(effects.ring(tileCentre(at), event.figure.tint, 1.6));
        raise(at, effects.risingFigure(event.figure, tileCentre(at)));
        break;
      }
      case "camp":
        if (event.cleared) show(effects.sparks(playerAt, GOLD, 24));
        show(effects.ring(playerAt, event.cleared ? GOLD : event.figure.tint, 2.5));
        break;
      case "seized":
        show(effects.ring(tileCentre(event.at), FRIEND, 1.4));
        number(event.at, say("seized"), FRIEND);
        break;
      case "hired": {
        const at = tileCentre(after.company.at(-1)?.at ?? after.player);
        show(effects.ring(at, FRIEND, 1.4));
        show(effects.sparks(at, FRIEND, 18));
        break;
      }
      case "glow_turned":
        show(effects.ring(playerAt, event.figure.tint, 5));
        break;
      case "hailed":
        animator.react(PLAYER, "rear", time);
        number(after.player, "!", GOLD);
        break;
      // `animatePuzzles` has shown these.
      case "boulder_pushed":
      case "crumbled":
      case "crystal_turned":
      case "sluiced":
      case "board_put_back":
      case "lever_pulled":
      case "flooded":
      case "secret_opened":
        break;
      case "blessed":
      case "set_completed":
        show(effects.ring(playerAt, GOLD, 3));
        show(effects.sparks(playerAt, event.figure.tint, 24));
        break;
      case "puzzle_met":
      case "set_piece_shown":
      case "built":
      case "approached":
      case "said":
      case "progress":
        break;
    }
  }
  changeHeights(animator, before, after, now);
}

/** The core has no event for a take-off or a landing, so they are found by comparing snapshots. */
function changeHeights(animator: Animator, before: DrawnView, after: DrawnView, now: number): void {
  const bodies = ({
    player,
    creatures,
  }: DrawnView): (Pos & { id: number; airborne: boolean })[] => [
    { ...player, id: PLAYER },
    ...creatures,
  ];
  const earlier = isSamePlace(before, after) ? bodies(before) : [];
  for (const body of bodies(after)) {
    if (!earlier.some(({ id, airborne }) => id === body.id && airborne !== body.airborne)) continue;
    animator.changeHeight(body.id, now);
    animator.show(
      effects.dust(shifted(tileCentre(body), 0, 0.34)),
      body.airborne ? now : now + HEIGHT_CHANGE_MS,
    );
  }
}
