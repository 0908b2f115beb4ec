// Picks the tutorial's lesson while a creature is in sight.

import type { CreatureView, Mark, Pos, Snapshot } from "../../core/api.ts";
import { DIRECTIONS } from "../../core/snapshot.ts";
import { Tile } from "../../core/tiles.ts";
import type { Guidance } from "./guidance.ts";
import { dirTo, isAt, lesson } from "./lesson.ts";

/** Leads the player behind a sleeper at the edge of a pit, and then has them shove it in. */
export function ambushLesson(view: Snapshot): Guidance | null {
  for (const foe of view.creatures.filter(({ mind }) => mind === "asleep")) {
    const way = Object.values(DIRECTIONS).find(({ x, y }) => isPit(view, foe.x + x, foe.y + y));
    if (!way) continue;
    const behind = { x: foe.x - way.x, y: foe.y - way.y };
    return isAt(view.player, behind) ? aimedLesson(view, "shove", foe) : lesson("creep", behind);
  }
  return null;
}

export function fightLesson(view: Snapshot, hasDodged: boolean): Guidance | null {
  const { player, marks } = view;
  const steps = ({ x, y }: Pos): number => Math.abs(x - player.x) + Math.abs(y - player.y);
  const hunters = view.creatures.filter(({ mind }) => mind === "hunting");
  const [foe] = hunters.toSorted((a, b) => steps(a) - steps(b) || a.health - b.health);
  if (!foe) return null;
  const isBeside = steps(foe) === 1;
  const marksOn = (at: Pos): Mark[] =>
    marks.filter(({ tiles }) => tiles.some((one) => isAt(one, at)));
  const isOnlyThreat = marksOn(player).every(({ by }) => by === foe.id);
  if (isBeside && foe.strike >= foe.health && foe.intent && isOnlyThreat)
    return lesson("finish", foe);
  const [dodge, lunge] = ["dodge", "lunge"].map((id) => view.moves.find((one) => one.id === id));
  const spareStamina = player.stamina - (dodge?.stamina ?? 0);
  if (player.incoming > 0 && spareStamina > 0) {
    const wayOut = dodge?.targets.find((at) => marksOn(at).length === 0);
    if (!wayOut) return lesson("block");
    return lesson(hunters.length > 1 ? "crowd" : "dodge", wayOut, dirTo(player, wayOut));
  }
  if (isBeside) return lesson(foe.recovering > 0 ? "opening" : "strike", foe);
  if (spareStamina <= 0) return lesson("breathe");
  if (!hasDodged) return lesson("wait");
  const canLunge = lunge?.targets.some((one) => isAt(one, foe)) && spareStamina > lunge.stamina;
  return canLunge ? aimedLesson(view, "lunge", foe) : lesson("close_in", foe);
}

/** The lesson lights the move's button, and points at the creature only once that has been tapped. */
function aimedLesson({ player }: Snapshot, name: string, { x, y }: CreatureView): Guidance {
  return { ...lesson(name, undefined, dirTo(player, { x, y })), target: { x, y } };
}

function isPit({ map }: Snapshot, x: number, y: number): boolean {
  return map.terrain[y * map.width + x] === Tile.chasm;
}
