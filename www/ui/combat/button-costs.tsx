// The small numbers in the corners of a bar button.

import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Action } from "../../core/api.ts";
import { figure } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

export function StaminaCost({ stamina }: { stamina: string }): VNode {
  return (
    <span class="cost">
      <Icon figure={figure("stamina")} />
      {stamina}
    </span>
  );
}

/**
 * Shows the health that the player would lose by taking `action`, while an attack is on its way.
 */
export function DamageForecast({ game, action }: { game: Game; action: Action }): VNode | null {
  const harm = game.play.forecasts.harmOf(action);
  return harm > 0 ? <span class="damage-forecast">−{harm}</span> : null;
}
