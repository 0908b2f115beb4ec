import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { handleIntent } from "../../controller/input/intents.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/**
 * A chip for each status that the player has, with the turns that are left of it. An element
 * underfoot has one too, since the player's figure hides it.
 */
export function StatusChips({ game }: { game: Game }): VNode {
  const { player, clouds } = game.view;
  const underfoot = clouds.filter(({ x, y }) => x === player.x && y === player.y);
  const tags = [
    ...player.tags,
    ...underfoot.map(({ id, name, figure }) => ({
      id: `in ${id}`,
      name: say("standing_in", { name }),
      figure,
      turns: null,
    })),
  ];
  return (
    <>
      {tags.map(({ id, name, figure, turns }) => (
        <button
          type="button"
          key={id}
          class="bare chip status-chip"
          aria-label={turns === null ? name : say("tag_turns", { name, turns })}
          onClick={() =>
            handleIntent(game, { type: "examine", tile: { x: player.x, y: player.y } })
          }
        >
          <span class="tag" style={{ color: figure.tint }}>
            <Icon figure={figure} />
            <span class="status-name">{name}</span> {turns}
          </span>
        </button>
      ))}
    </>
  );
}
