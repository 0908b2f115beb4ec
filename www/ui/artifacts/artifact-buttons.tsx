import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";
import { chargeText } from "./artifact-info.tsx";

const KEYS = "[];'";

/**
 * A button for each Artifact that can be invoked, and in a fight, one that opens the list to break
 * one.
 */
export function ArtifactButtons({ game }: { game: Game }): VNode {
  const { artifacts, player } = game.view;
  const invoked = artifacts.flatMap(({ charge, ...card }) =>
    charge?.invoke
      ? [
          {
            ...card,
            charge,
            invoke: charge.invoke,
            description: say("lent_told", { name: card.name, text: card.text }),
          },
        ]
      : [],
  );
  return (
    <>
      {invoked.map(({ id, name, figure, text, charge, invoke, description }, index) => (
        <BarButton
          key={id}
          figure={figure}
          label={name.split(" ").at(-1) ?? name}
          ariaLabel={`${invoke.label}: ${chargeText(charge)}`}
          shortcut={KEYS[index]}
          kind={
            invoke.obstacle ? "idle" : game.play.awaitsConfirm(invoke.action) ? "danger" : "charged"
          }
          pressed={game.play.message === description}
          // A charge takes long to regain, so the first tap only describes what it does.
          onPress={() =>
            invoke.obstacle ||
            game.play.message === description ||
            game.play.awaitsConfirm(invoke.action)
              ? game.attempt(invoke.action)
              : game.showMessage(description)
          }
          onLongPress={() =>
            game.openPanel({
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
        </BarButton>
      ))}
      {player.hunted && artifacts.length > 0 && (
        <BarButton
          figure={figure("break")}
          label={say("break")}
          ariaLabel={say("break_any")}
          shortcut="Backspace"
          onPress={() => game.openPanel({ type: "artifacts" })}
        />
      )}
    </>
  );
}
