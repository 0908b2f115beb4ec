import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Plate } from "./entries.tsx";
import { Deed, Sheet } from "./sheet.tsx";

/** The adventurers side by side. A tap walks to one. */
export function Recruits({ game }: { game: Game }): VNode {
  const recruits = game.view.things.filter(({ kind }) => kind === "recruit");
  return (
    <Sheet game={game} title={say("for_hire")} name="recruits">
      {recruits.map(({ id, name, figure, x, y }, index) => (
        <Deed
          key={id}
          game={game}
          action={{ type: "travel", x, y }}
          shortcut={`${index + 1}`}
          onDone={() => game.open(null)}
        >
          <Plate figure={figure} name={name}>
            <small>{game.play.ask({ type: "examine", x, y }).entries[0]?.lines.join(" ")}</small>
          </Plate>
        </Deed>
      ))}
    </Sheet>
  );
}
