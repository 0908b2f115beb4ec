// The small numbers in the corners of a bar button.

import type { VNode } from "preact";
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

/** Shows the health that a button's action would cost, while an attack is on its way. */
export function DamageForecast({ harm }: { harm: number }): VNode | null {
  return harm > 0 ? <span class="damage-forecast">−{harm}</span> : null;
}
