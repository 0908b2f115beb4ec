import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";
import { StaminaCost } from "./button-costs.tsx";

/** Shows the current power level and the stamina that it burns, and opens the power panel. */
export function PowerButton({ game }: { game: Game }): VNode | null {
  const { stops, stop, burn } = game.view.player.power;
  const current = stops[stop];
  if (!current) return null;
  const { name } = current;
  return (
    <BarButton
      figure={current.figure}
      label={name}
      ariaLabel={burn > 0 ? say("power_burning", { name, burn }) : say("power_at", { name })}
      shortcut="P"
      kind={burn > 0 ? "burning" : undefined}
      onPress={() => game.openPanel({ type: "power" })}
    >
      {burn > 0 && <StaminaCost stamina={`−${burn}`} />}
      <span class="pips" style={{ color: current.figure.tint }}>
        {stops.map(({ level }, index) => (
          <span key={level} data-lit={index <= stop} />
        ))}
      </span>
    </BarButton>
  );
}
