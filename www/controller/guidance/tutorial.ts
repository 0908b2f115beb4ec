import cave from "virtual:tutorial";
import {
  new_run,
  type Run,
  type Snapshot,
  type ThingKind,
  type ThingView,
} from "../../core/api.ts";
import { canGrow, chamberAtHand } from "../../core/snapshot.ts";
import { ambushLesson, fightLesson } from "./fight-lessons.ts";
import type { Guidance } from "./guidance.ts";
import { dirTo, isAt, lesson } from "./lesson.ts";

const FIRST_STEPS = 2;

/**
 * Makes the tutorial's run, and picks the lesson to show. A lesson follows from the snapshot and
 * not from the lesson before, so there is one that fits whatever order the player does things in.
 */
export class Tutorial {
  lesson: Guidance | null = null;
  private last: Snapshot | null = null;
  private hasDied = false;
  /**
   * The id of the Artifact that lies on the landing, to tell it from items that the player drops.
   */
  private droppedId: number | undefined;
  private done = new Set<"move" | "dodge" | "eat" | "enter">();

  /** `suspendedRun` is the player's own run, if one was put aside to play the tutorial. */
  constructor(readonly suspendedRun: Run | null) {}

  createRun(): Run {
    this.hasDied = this.last?.phase === "dead";
    this.droppedId = undefined;
    this.last = null;
    this.done.clear();
    return new_run(cave);
  }

  update(view: Snapshot): void {
    const before = this.last ?? view;
    const [was, now] = [before.player, view.player];
    this.last = view;
    if (was.x !== now.x || was.y !== now.y) this.done.add("move");
    if (was.incoming > 0 && now.health === was.health && view.turn > before.turn)
      this.done.add("dodge");
    if (view.pack.meals < before.pack.meals) this.done.add("eat");
    if (view.place.indoors) this.done.add("enter");
    if (view.offer.length > 0) this.lesson = lesson("choose");
    else if (view.phase === "choosing") this.lesson = lesson("go_on");
    else if (view.place.section > 1) this.lesson = this.landingLesson(view);
    else this.lesson = this.combatLesson(view) ?? this.caveLesson(view);
  }

  private combatLesson(view: Snapshot): Guidance | null {
    if (view.player.hunted) return fightLesson(view, this.done.has("dodge"));
    // Food comes first, so that nobody walks up to the second fight hurt.
    if (this.shouldEat(view) || view.creatures.every(({ unconscious }) => unconscious)) return null;
    // Explore can pass a creature unnoticed, and the way down is then the next thing to teach.
    return firstUnused(view, "exit") ? null : (ambushLesson(view) ?? lesson("approach"));
  }

  private shouldEat(view: Snapshot): boolean {
    const { player, pack } = view;
    const isPastAFight = this.done.has("dodge") || firstUnused(view, "exit") !== undefined;
    const canEat = pack.meals > 0 && player.health < player.max_health;
    return isPastAFight && canEat && !this.done.has("eat");
  }

  private caveLesson(view: Snapshot): Guidance {
    const { player, keys } = view;
    if (!this.done.has("move")) {
      const ahead = { x: player.x, y: player.y + FIRST_STEPS };
      return this.hasDied ? lesson("again", ahead) : lesson("move", ahead);
    }
    const [key, door] = [firstUnused(view, "key"), firstUnused(view, "door")];
    if (key) return lesson("key", key);
    if (door && keys.length > 0) return lesson("door", door);
    const [outcrop, exit] = [firstUnused(view, "outcrop"), firstUnused(view, "exit")];
    if (this.shouldEat(view)) return lesson("eat");
    if (outcrop?.site?.work) return lesson("mine", outcrop);
    if (canDescend(view)) return lesson("descend");
    return exit ? lesson("exit", exit) : lesson("explore");
  }

  private landingLesson(view: Snapshot): Guidance {
    if (view.place.indoors) return lesson(view.house?.gift.length ? "build" : "home");
    if (this.done.has("enter")) {
      if (view.puzzles.length > 0) return puzzleLesson(view);
      return canDescend(view) ? lesson("begin") : lesson("exit", firstUnused(view, "exit"));
    }
    if (view.pack.climb) return lesson("enter");
    if (canGrow(view.pack)) return lesson("grow");
    this.droppedId ??= firstUnused(view, "item")?.id;
    const dropped = view.things.find(({ id }) => id === this.droppedId);
    if (dropped && !view.artifacts.some(({ name }) => name === dropped.name))
      return lesson("find", dropped);
    return lesson("break");
  }
}

/** Leads the one boulder to its plate, first up or down and then across. */
function puzzleLesson(view: Snapshot): Guidance {
  const tiles = chamberAtHand(view)?.board.tiles ?? [];
  const boulder = tiles.find(({ piece }) => piece?.kind === "boulder")?.at;
  const plate = tiles.find(({ ground }) => ground === "plate")?.at;
  if (!boulder || !plate) return lesson("puzzle");
  const [across, down] = [Math.sign(plate.x - boulder.x), Math.sign(plate.y - boulder.y)];
  const pushFrom = [
    { x: boulder.x, y: boulder.y - down },
    { x: boulder.x - across, y: boulder.y },
  ].filter((from) => !isAt(from, boulder));
  const [next] = pushFrom;
  const isStuck = pushFrom.some((from) => !tiles.some(({ at }) => isAt(at, from)));
  if (!next || isStuck) return lesson("undo");
  if (!isAt(view.player, next)) return lesson("walk_round", next);
  return lesson("push", boulder, dirTo(next, boulder));
}

function firstUnused({ things }: Snapshot, kind: ThingKind): ThingView | undefined {
  return things.find((thing) => thing.kind === kind && !thing.done);
}

function canDescend({ actions }: Snapshot): boolean {
  return actions.some(({ action }) => action.type === "descend");
}
