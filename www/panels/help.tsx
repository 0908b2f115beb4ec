import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Entries } from "./entries.tsx";
import { Sheet } from "./sheet.tsx";

export function Help({ game }: { game: Game }): VNode {
  const topics = [
    [say("help_tap"), say("help_tap_text")],
    [say("help_swipe"), say("help_swipe_text")],
    [say("help_hold"), say("help_hold_text")],
    [say("help_pinch"), say("help_pinch_text")],
    [say("explore"), say("help_explore_text")],
    [say("help_marks"), say("help_marks_text")],
    [say("help_bars"), say("help_bars_text")],
  ];
  const moves = game.view.moves.map(({ name, figure, text }) => ({ name, figure, lines: [text] }));
  return (
    <Sheet game={game} title={say("how_to_play")}>
      <p>{say("help_aim")}</p>
      <dl class="topics">
        {topics.map(([topic, text]) => (
          <div key={topic}>
            <dt>{topic}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <h3>{say("help_moves")}</h3>
      <Entries entries={moves} />
      <h3>{say("help_keyboard")}</h3>
      <p>{say("help_keyboard_text")}</p>
    </Sheet>
  );
}
