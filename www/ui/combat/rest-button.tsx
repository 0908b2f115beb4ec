import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";
import { DamageForecast } from "./button-costs.tsx";

/** Waits one turn, and shows the damage that doing so would bring. */
export function RestButton({ game }: { game: Game }): VNode {
  return (
    <BarButton
      figure={figure("wait")}
      label={say("rest")}
      ariaLabel={say("rest")}
      shortcut="Space ."
      kind={game.play.awaitsConfirm({ type: "wait" }) ? "danger" : undefined}
      onPress={() => game.attempt({ type: "wait" })}
    >
      <DamageForecast harm={game.play.forecasts.harmOf({ type: "wait" })} />
    </BarButton>
  );
}
