import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";

/** Walks towards whatever is unexplored. A tap that stops a walk does not start another. */
export function ExploreButton({ game }: { game: Game }): VNode {
  return (
    <BarButton
      figure={figure("explore")}
      label={say("explore")}
      shortcut="X"
      kind="main"
      onPress={() => game.stoppedTravel || game.attempt({ type: "explore" })}
    />
  );
}
