import lessons from "virtual:page/lessons";
import cave from "virtual:tutorial";
import {
  new_run,
  type Pos,
  type Run,
  type Snapshot,
  type ThingKind,
  type ThingView,
} from "../../core/api.ts";
import { canGrow, chamberAtHand } from "../../core/snapshot.ts";
import type { Guidance } from "./guidance.ts";

const FIRST_STEPS = 2;

function lesson(name: string, at?: Pos): Guidance {
  return { line: "", ...lessons[name], tile: at && { x: at.x, y: at.y } };
}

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
    const { player, moves } = view;
    const [foe] = view.creatures;
    if (!foe) return null;
    // Explore can pass the creature unnoticed and run out of ground, so the player is then sent to
    // it.
    if (!player.hunted) return firstUnused(view, "exit") ? null : lesson("approach");
    const isBeside = Math.abs(foe.x - player.x) + Math.abs(foe.y - player.y) === 1;
    if (isBeside && foe.strike >= foe.health && foe.intent) return lesson("finish", foe);
    const dodge = moves.find(({ id }) => id === "dodge");
    const hasBreath = player.stamina > (dodge?.stamina ?? 0);
    const [wayOut] = dodge?.targets ?? [];
    if (player.incoming > 0 && wayOut && hasBreath) return dodgeLesson(player, wayOut);
    if (isBeside) return lesson(foe.recovering > 0 ? "opening" : "strike", foe);
    if (!hasBreath) return lesson("breathe");
    return this.done.has("dodge") ? lesson("close_in", foe) : lesson("wait");
  }

  private caveLesson(view: Snapshot): Guidance {
    const { player, pack, keys } = view;
    if (!this.done.has("move")) {
      const ahead = { x: player.x, y: player.y + FIRST_STEPS };
      return this.hasDied ? lesson("again", ahead) : lesson("move", ahead);
    }
    const [key, door] = [firstUnused(view, "key"), firstUnused(view, "door")];
    if (key) return lesson("key", key);
    if (door && keys.length > 0) return lesson("door", door);
    const [outcrop, exit] = [firstUnused(view, "outcrop"), firstUnused(view, "exit")];
    const isPastTheFight = this.done.has("dodge") || outcrop || exit;
    const canEat = pack.meals > 0 && player.health < player.max_health;
    if (isPastTheFight && canEat && !this.done.has("eat")) return lesson("eat");
    if (outcrop?.site?.work) return lesson("mine", outcrop);
    if (canDescend(view)) return lesson("descend");
    return exit ? lesson("exit", exit) : lesson("explore");
  }

  private landingLesson(view: Snapshot): Guidance {
    if (view.place.indoors) return lesson("home");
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

function dodgeLesson(from: Pos, to: Pos): Guidance {
  const across = to.x > from.x ? "east" : "west";
  const dir = to.x !== from.x ? across : to.y > from.y ? "south" : "north";
  const found = lesson("dodge", to);
  return { ...found, typed: found.typed?.replace("{dir}", dir) ?? found.line };
}

/** Leads the one boulder to its plate, first up or down and then across. */
function puzzleLesson(view: Snapshot): Guidance {
  const tiles = chamberAtHand(view)?.board.tiles ?? [];
  const boulder = tiles.find(({ piece }) => piece?.kind === "boulder")?.at;
  const plate = tiles.find(({ ground }) => ground === "plate")?.at;
  if (!boulder || !plate) return lesson("puzzle");
  const [across, down] = [Math.sign(plate.x - boulder.x), Math.sign(plate.y - boulder.y)];
  const pushes = [
    { dir: down > 0 ? "south" : "north", x: boulder.x, y: boulder.y - down },
    { dir: across > 0 ? "east" : "west", x: boulder.x - across, y: boulder.y },
  ].filter((from) => !isAt(from, boulder));
  const [next] = pushes;
  const isStuck = pushes.some((from) => !tiles.some(({ at }) => isAt(at, from)));
  if (!next || isStuck) return lesson("undo");
  const found = isAt(view.player, next) ? lesson("push", boulder) : lesson("walk_round", next);
  const typed = found.typed?.replace("{dir}", next.dir).replace("{tile}", `${next.x},${next.y}`);
  return { ...found, typed: typed ?? found.line };
}

function isAt(a: Pos, b: Pos): boolean {
  return a.x === b.x && a.y === b.y;
}

function firstUnused({ things }: Snapshot, kind: ThingKind): ThingView | undefined {
  return things.find((thing) => thing.kind === kind && !thing.done);
}

function canDescend({ actions }: Snapshot): boolean {
  return actions.some(({ action }) => action.type === "descend");
}
