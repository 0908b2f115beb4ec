import type { GameEvent, Pos, Snapshot } from "../core.ts";
import { isSamePlace } from "../game/place.ts";
import { figure, say } from "../page-content.ts";
import { type Brush, DANGER, GOLD, middleOf, shifted } from "./brush.ts";
import { drawDelver } from "./delver.ts";
import * as effects from "./effects.ts";
import { cannonShot, isCannonShot } from "./inhabited/cannonade.ts";
import { FRIEND } from "./inhabited/folk.ts";
import * as magic from "./magic.ts";
import { type Motion, SOAR_MS } from "./motion.ts";
import type { Point } from "./shapes.ts";
import { drawSite, isSite } from "./sites/sites.ts";
import * as work from "./sites/work.ts";

const SPRAY = "#cfeeff";
const PLAYER = 0;
/** From the start of a lunge to its contact, and from there to whatever comes next. */
const [WIND_UP_MS, FOLLOW_THROUGH_MS] = [70, 110];

/** Lays one turn's events out in time. Steps happen together; blows take turns. */
export function choreograph(
  motion: Motion,
  events: GameEvent[],
  before: Snapshot,
  after: Snapshot,
  now: number,
): void {
  let time = now;
  /** When the last blow has been seen, and when each body has stopped moving. */
  let clear = now;
  const arrives = new Map<number, number>();
  const risen = new Map<string, number>();

  const show = (effect: effects.Effect): void => motion.show(effect, time);
  // Two things that rise from one tile go one after the other.
  const raise = (at: Pos, effect: effects.Effect): void => {
    const start = Math.max(time, risen.get(`${at.x},${at.y}`) ?? 0);
    risen.set(`${at.x},${at.y}`, start + 260);
    motion.show(effect, start);
  };
  const number = (at: Pos, text: string, colour: string): void =>
    raise(at, effects.risingText(text, middleOf(at), colour));
  /** Shows an effect that whatever comes next must wait for. */
  const play = (effect: effects.Effect): void => {
    show(effect);
    if (!motion.reduced) time += effect.ms;
    clear = Math.max(clear, time);
  };
  const splash = (at: Pos): void => {
    show(effects.ring(middleOf(at), SPRAY, 0.6));
    show(effects.sparks(middleOf(at), SPRAY, 12));
  };
  const hero = middleOf(after.player);
  const isOurs = (who: number): boolean =>
    who === PLAYER || before.company.some(({ id }) => id === who);

  for (const event of events) {
    switch (event.type) {
      case "moved": {
        const { who, from, to, gait } = event;
        const start = Math.max(gait === "pushed" ? time : clear, arrives.get(who) ?? 0);
        arrives.set(who, start + motion.move(who, middleOf(from), middleOf(to), gait, start));
        break;
      }
      case "attacked": {
        const [first] = event.tiles;
        time = Math.max(clear, arrives.get(PLAYER) ?? 0, arrives.get(event.by ?? PLAYER) ?? 0);
        if (event.by !== null && event.from && first) {
          motion.lunge(event.by, middleOf(event.from), middleOf(first), time);
        }
        const last = event.tiles.at(-1);
        if (event.from && last && isCannonShot(before, event.from, last)) {
          motion.shake(time);
          play(cannonShot(middleOf(event.from), middleOf(last)));
        }
        time += WIND_UP_MS;
        clear = time + FOLLOW_THROUGH_MS;
        show(effects.blow(event.tiles, event.colour));
        break;
      }
      case "thrown":
        play(effects.flight(event.figure, middleOf(event.from), middleOf(event.to)));
        break;
      case "hurt":
        motion.react(event.who, "flinch", time);
        show(effects.sparks(middleOf(event.at), DANGER, 6 + event.damage * 2));
        number(event.at, `−${event.damage}`, isOurs(event.who) ? DANGER : GOLD);
        if (event.who === PLAYER) motion.shake(time);
        break;
      case "blocked":
        show(effects.sparks(middleOf(event.at), "#ffffff", 9));
        raise(event.at, effects.risingFigure(figure("blocked"), middleOf(event.at)));
        break;
      case "healed":
        show(effects.ring(middleOf(event.at), "#6df08c", 0.7));
        number(event.at, `+${event.health}`, "#6df08c");
        break;
      case "noticed":
        motion.react(event.who, "rear", time);
        number(event.at, "!", DANGER);
        break;
      case "telegraphed":
        motion.react(event.who, "rear", clear);
        break;
      case "afflicted":
      case "took":
        raise(event.at, effects.risingFigure(event.figure, middleOf(event.at)));
        break;
      case "died": {
        const at = middleOf(event.at);
        const body = (brush: Brush, middle: Point): void =>
          event.who === PLAYER
            ? drawDelver(brush, shifted(middle, 0, 0.36), 1, motion.pose(PLAYER, at, now))
            : brush.figure(event.figure, middle, 0.85);
        show({ ...effects.shatter(at, body), waiting: (brush) => body(brush, at) });
        break;
      }
      case "broke": {
        if (event.artifact !== null) {
          play(magic.straining(event.figure, middleOf(event.at)));
          show(magic.lastGasp(event.figure, middleOf(event.at)));
          motion.shake(time);
          break;
        }
        const at = shifted(middleOf(event.at), 0, -0.6);
        show(effects.shatter(at, (brush, middle) => brush.figure(event.figure, middle, 0.9)));
        show(effects.sparks(at, event.figure.tint, 16));
        motion.shake(time);
        break;
      }
      case "worked":
        show(effects.ring(middleOf(event.at), event.figure.tint));
        show(effects.sparks(middleOf(event.at), event.figure.tint, 10));
        break;
      case "gate_opened": {
        const isThere = ({ x, y }: Pos): boolean => event.tiles.some((t) => t.x === x && t.y === y);
        for (const gate of before.things.filter((thing) => thing.blocks && isThere(thing))) {
          show(effects.opening(gate));
          show(effects.sparks(shifted(middleOf(gate), 0, 0.3), "#cbbda6", 12));
        }
        const gate = after.things.find((thing) => thing.done && isThere(thing));
        const [first] = event.tiles;
        if (event.distant && first) {
          show(effects.beacon(first, gate?.emblem ?? gate?.figure ?? figure("open_gate")));
        }
        break;
      }
      case "artifact_fired":
        show(effects.ring(hero, event.figure.tint, 1.3));
        raise(after.player, effects.risingFigure(event.figure, hero));
        break;
      case "spilled":
        show(effects.puff(middleOf(event.at), event.figure.tint));
        break;
      case "besieged":
      case "phase_began":
        time = Math.max(time, clear);
        motion.react(event.who, "rear", time);
        motion.shake(time);
        for (const wave of [0, 1, 2]) {
          motion.show(
            effects.ring(middleOf(event.at), wave === 1 ? GOLD : DANGER, 4),
            time + wave * 140,
          );
        }
        break;
      case "learnt":
        show(effects.ring(hero, GOLD, 1.8));
        show(effects.sparks(hero, GOLD, 20));
        break;
      case "power_changed": {
        const { stops, stop } = after.player.power;
        const reach = event.level / 100;
        show(effects.ring(hero, stops[stop]?.figure.tint ?? GOLD, reach));
        break;
      }
      case "mined": {
        const at = middleOf(event.at);
        const rock = before.things
          .filter(isSite)
          .find(({ x, y }) => x === event.at.x && y === event.at.y);
        play(work.swing(event.figure, hero, at));
        motion.lunge(PLAYER, hero, at, time - WIND_UP_MS);
        motion.shake(time);
        show(effects.sparks(at, GOLD, 18));
        if (!rock) break;
        show({
          ...effects.shatter(at, (brush, middle) => brush.figure(rock.figure, middle, 0.92)),
          waiting: (brush) => drawSite(brush, rock, true, 0),
        });
        break;
      }
      case "cast":
        motion.lunge(PLAYER, hero, middleOf(event.at), time);
        play(work.cast(event.figure, hero, middleOf(event.at)));
        splash(event.at);
        break;
      case "reeled": {
        const water = middleOf(event.at);
        if (event.landed) splash(event.at);
        play(work.leap(event.figure, water, event.landed ? hero : water));
        if (!event.landed) splash(event.at);
        break;
      }
      case "crafted":
        motion.react(PLAYER, "rear", time);
        show(work.forging(event.figure, middleOf(event.at)));
        break;
      case "confirmed":
        show(effects.ring(hero, event.figure.tint, 1.5));
        raise(after.player, effects.risingFigure(event.figure, hero));
        break;
      case "gems_found":
        show(effects.sparks(middleOf(event.at), figure("gem").tint, 22));
        raise(event.at, effects.risingFigure(figure("gem"), middleOf(event.at)));
        number(event.at, `+${event.count}`, figure("gem").tint);
        break;
      case "arrived":
        show(effects.ring(hero, GOLD, 1.6));
        break;
      case "recharged":
        show(effects.sparks(hero, event.figure.tint, 14));
        raise(after.player, effects.risingFigure(event.figure, hero));
        break;
      case "cursed":
      case "curse_lifted":
        // It waits for a last gasp to clear.
        motion.show(magic.hex(event.figure, hero, event.type === "curse_lifted"), time + 450);
        break;
      case "pack_grew":
        if (after.place.indoors) show(magic.iris(hero));
        show(effects.ring(hero, GOLD, 3));
        show(effects.sparks(hero, figure("gem").tint, 24));
        raise(after.player, effects.risingFigure(event.figure, hero));
        break;
      case "climbed":
        show(magic.iris(hero));
        motion.react(PLAYER, "rear", time);
        break;
      case "built":
        show(effects.dust(shifted(middleOf(event.at), 0, 0.4)));
        show(effects.ring(middleOf(event.at), GOLD, 1.8));
        show(effects.sparks(middleOf(event.at), event.figure.tint, 22));
        break;
      case "served": {
        const at = event.at ?? after.player;
        show(effects.ring(middleOf(at), event.figure.tint, 1.6));
        raise(at, effects.risingFigure(event.figure, middleOf(at)));
        break;
      }
      case "camp":
        if (event.cleared) show(effects.sparks(hero, GOLD, 24));
        show(effects.ring(hero, event.cleared ? GOLD : event.figure.tint, 2.5));
        break;
      case "seized":
        show(effects.ring(middleOf(event.at), FRIEND, 1.4));
        number(event.at, say("seized"), FRIEND);
        break;
      case "hired": {
        const at = middleOf(after.company.at(-1)?.at ?? after.player);
        show(effects.ring(at, FRIEND, 1.4));
        show(effects.sparks(at, FRIEND, 18));
        break;
      }
      case "glow_turned":
        show(effects.ring(hero, event.figure.tint, 5));
        break;
      case "hailed":
        motion.react(PLAYER, "rear", time);
        number(after.player, "!", GOLD);
        break;
      case "approached":
      case "said":
      case "progress":
        break;
    }
  }
  changeHeights(motion, before, after, now);
}

/** No event tells of a take-off or a landing, so they are read from the two snapshots. */
function changeHeights(motion: Motion, before: Snapshot, after: Snapshot, now: number): void {
  const bodies = ({ player, creatures }: Snapshot): (Pos & { id: number; airborne: boolean })[] => [
    { ...player, id: PLAYER },
    ...creatures,
  ];
  const earlier = isSamePlace(before, after) ? bodies(before) : [];
  for (const body of bodies(after)) {
    if (!earlier.some(({ id, airborne }) => id === body.id && airborne !== body.airborne)) continue;
    motion.soar(body.id, now);
    motion.show(
      effects.dust(shifted(middleOf(body), 0, 0.34)),
      body.airborne ? now : now + SOAR_MS,
    );
  }
}
