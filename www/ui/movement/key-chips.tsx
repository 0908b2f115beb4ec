import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { KeyView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** A chip for each key that the player holds. A tap on one walks to its door. */
export function KeyChips({ game }: { game: Game }): VNode {
  const { keys } = game.view;
  const useful = keys.find((key) => key.travel) ?? keys[0];
  const travelToDoor = ({ travel, name }: KeyView): void => {
    if (!travel) game.play.setMessage(say("door_unseen", { key: name }));
    else if (!game.stoppedTravel) game.attempt(travel);
  };
  return (
    <>
      {keys.map((key, index) => (
        <button
          type="button"
          key={`${key.name}${index}`}
          class="bare chip"
          aria-label={key.name}
          aria-keyshortcuts={key === useful ? "K" : undefined}
          onClick={() => travelToDoor(key)}
        >
          <span class="tag" style={{ color: key.figure.tint }}>
            <Icon figure={key.figure} />
            {key.emblem && <Icon figure={key.emblem} />}
          </span>
        </button>
      ))}
    </>
  );
}
