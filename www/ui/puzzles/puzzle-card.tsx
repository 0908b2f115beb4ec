import type { VNode } from "preact";
import { keepFocus } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import type { PuzzleView } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** Names the puzzle at hand and its goal, with a chamber's gem and moves. A tap gives its rules. */
export function PuzzleCard({ game, puzzle }: { game: Game; puzzle: PuzzleView }): VNode {
  const { name, goal, rules, chamber } = puzzle;
  const showRules = (): void => {
    const par = chamber?.par ? [say("puzzle_par", { par: chamber.par })] : [];
    const stake = chamber ? [...par, say("puzzle_stake")] : [];
    const entry = { name, figure: puzzle.figure, lines: [goal, ...rules, ...stake] };
    game.openPanel({ type: "rules", entry });
  };
  return (
    <button
      type="button"
      class="puzzle-card"
      aria-keyshortcuts="Q"
      onMouseDown={keepFocus}
      onClick={showRules}
    >
      <Icon figure={puzzle.figure} />
      <span class="about">
        <strong>{name}</strong>
        {chamber && (
          <small>
            {chamber.par
              ? say("puzzle_moves", { moves: chamber.moves, par: chamber.par })
              : say("puzzle_moves_alone", { moves: chamber.moves })}
            <span
              class="stake"
              role="img"
              aria-label={say("gems", { gems: chamber.gems })}
              data-lost={chamber.gems === 0}
            >
              <Icon figure={figure("gem")} />
            </span>
          </small>
        )}
        <span class="goal">{goal}</span>
      </span>
    </button>
  );
}
