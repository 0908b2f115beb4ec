// Decides what the camera keeps on the screen besides the player.

import type { CreatureView, Pos } from "../core/api.ts";
import type { Subject } from "./camera.ts";
import type { Area } from "./drawing/shapes.ts";
import type { DrawnView } from "./drawn-view.ts";
import type { Guides } from "./guides.ts";

/** The tiles kept in view round the centre of each. The player's takes in the tiles beside them. */
const [PLAYER_MARGIN, CREATURE_MARGIN, GUARDIAN_MARGIN, LESSON_MARGIN] = [1.5, 0.8, 1.4, 1];

export function subjectOf({ player, creatures }: DrawnView, { lessonTile }: Guides): Subject {
  const around = ({ x, y }: Pos, margin: number): Area => ({
    left: x - player.x - margin,
    top: y - player.y - margin,
    right: x - player.x + margin,
    bottom: y - player.y + margin,
  });
  const areaOf = (one: CreatureView): Area =>
    around(one, one.guardian ? GUARDIAN_MARGIN : CREATURE_MARGIN);
  const watched = creatures.filter(({ guardian, mind }) => guardian || mind === "hunting");
  return {
    player: around(player, PLAYER_MARGIN),
    attackers: creatures.filter(({ intent }) => intent).map(areaOf),
    others: [...(lessonTile ? [around(lessonTile, LESSON_MARGIN)] : []), ...watched.map(areaOf)],
    isFight: player.hunted,
  };
}
