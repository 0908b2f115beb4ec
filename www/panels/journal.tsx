import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { Paragraphs } from "../hud/messages.tsx";
import { say } from "../page-content.ts";
import { Entries } from "./entries.tsx";
import { Sheet } from "./sheet.tsx";

export function Journal({ game }: { game: Game }): VNode {
  const { threads, creatures, artifacts } = useMemo(
    () => game.play.ask({ type: "journal" }),
    [game],
  );
  return (
    <Sheet game={game} title={say("journal")} shortcut="J">
      <h3>{say("threads")}</h3>
      {threads.length === 0 && <p class="quiet">{say("no_threads")}</p>}
      {threads.map(({ text, figure, travel }, index) => (
        <button
          type="button"
          key={index}
          class="thread"
          onClick={() => {
            // A warning on the way is answered here, so the panel stays until the walk begins.
            if (game.attempt(travel)) game.open(null);
          }}
        >
          <Icon figure={figure} />
          {text}
        </button>
      ))}
      {creatures.length > 0 && <h3>{say("creatures_met")}</h3>}
      <Entries entries={creatures} />
      {artifacts.length > 0 && <h3>{say("artifacts")}</h3>}
      <Entries entries={artifacts} />
    </Sheet>
  );
}

export function Log({ game }: { game: Game }): VNode {
  const { lines } = useMemo(() => game.play.ask({ type: "log" }), [game]);
  return (
    <Sheet game={game} title={say("log")} name="log" shortcut="L">
      <div>
        <Paragraphs lines={lines} since={0} />
      </div>
    </Sheet>
  );
}
