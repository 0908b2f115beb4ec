import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { figure, say } from "../page-content.ts";
import { chargeWords } from "../panels/artifact-card.tsx";
import { Tool } from "./tool.tsx";

const KEYS = "[];'";

/** The Artifacts that are used on purpose, and in a fight, the way to break any. */
export function ArtifactButtons({ game }: { game: Game }): VNode {
  const { artifacts, player } = game.view;
  const invoked = artifacts.flatMap(({ charge, ...card }) =>
    charge?.invoke
      ? [
          {
            ...card,
            charge,
            invoke: charge.invoke,
            words: say("lent_told", { name: card.name, text: card.text }),
          },
        ]
      : [],
  );
  return (
    <>
      {invoked.map(({ id, name, figure, text, charge, invoke, words }, index) => (
        <Tool
          key={id}
          figure={figure}
          label={name.split(" ").at(-1) ?? name}
          spoken={`${invoke.label}: ${chargeWords(charge)}`}
          shortcut={KEYS[index]}
          kind={invoke.obstacle ? "idle" : game.play.doubts(invoke.action) ? "danger" : "charged"}
          pressed={game.play.remark === words}
          // A charge is dear, so the first tap says what it does.
          onPress={() =>
            invoke.obstacle || game.play.remark === words || game.play.doubts(invoke.action)
              ? game.attempt(invoke.action)
              : game.cancel(words)
          }
          onHold={() =>
            game.open({
              type: "examine",
              entries: [{ name, figure, lines: [text, charge.text] }],
              tile: player,
            })
          }
        >
          {charge.done < charge.needed && (
            <span class="cost quiet">{`${charge.done}/${charge.needed}`}</span>
          )}
          <span class="wear charge">
            <span style={{ width: `${(100 * charge.done) / charge.needed}%` }} />
          </span>
        </Tool>
      ))}
      {player.hunted && artifacts.length > 0 && (
        <Tool
          figure={figure("break")}
          label={say("break")}
          spoken={say("break_any")}
          shortcut="Backspace"
          onPress={() => game.open({ type: "artifacts" })}
        />
      )}
    </>
  );
}
