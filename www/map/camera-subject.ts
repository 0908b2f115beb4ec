// Decides what the camera keeps on the screen besides the player.

import type { CreatureView, Pos } from "../core/api.ts";
import { puzzleAtHand } from "../core/snapshot.ts";
import type { Subject } from "./camera.ts";
import type { Area } from "./drawing/shapes.ts";
import type { DrawnView } from "./drawn-view.ts";
import type { Guides } from "./guides.ts";

/** The tiles kept in view round the centre of each. The player's takes in the tiles beside them. */
const [PLAYER_MARGIN, CREATURE_MARGIN, GUARDIAN_MARGIN, LESSON_MARGIN] = [1.5, 0.8, 1.4, 1];
/** This leaves room for the lock's card, which floats over the top of the map. */
const CLUE_MARGIN = 2;
const CROWD_STEPS = 2;

export function subjectOf(view: DrawnView, { lessonTile }: Guides): Subject {
  const { player, creatures, lurkers } = view;
  const around = ({ x, y }: Pos, margin: number): Area => ({
    left: x - player.x - margin,
    top: y - player.y - margin,
    right: x - player.x + margin,
    bottom: y - player.y + margin,
  });
  const areaOf = (one: CreatureView): Area =>
    around(one, one.guardian ? GUARDIAN_MARGIN : CREATURE_MARGIN);
  const isPressing = ({ guardian, mind }: CreatureView): boolean => guardian || mind === "hunting";
  const distance = ({ x, y }: Pos): number => Math.abs(x - player.x) + Math.abs(y - player.y);
  // Explore stops for a creature that is far off, so the player has to be able to see that too.
  const watched = [...creatures].sort(
    (a, b) => Number(isPressing(b)) - Number(isPressing(a)) || distance(a) - distance(b),
  );
  // A wide lock is judged by its levers and grilles, or by the guards behind one of its two doors.
  const lock = puzzleAtHand(view);
  const clues =
    lock?.kind === "two_doors"
      ? [lock.at, ...lurkers.map(({ at }) => at)]
      : [...(lock?.parts ?? [])];
  const close = creatures.filter((one) => isPressing(one) && distance(one) <= CROWD_STEPS);
  return {
    player: around(player, PLAYER_MARGIN),
    attackers: creatures.filter(({ intent }) => intent).map(areaOf),
    others: [
      ...(lessonTile ? [around(lessonTile, LESSON_MARGIN)] : []),
      ...watched.map(areaOf),
      ...clues.sort((a, b) => distance(a) - distance(b)).map((at) => around(at, CLUE_MARGIN)),
    ],
    isFight: player.hunted,
    // A guardian's blows cover its whole hall, which must stay in view.
    isCrowded: close.length > 1 && !creatures.some(({ guardian }) => guardian),
  };
}
