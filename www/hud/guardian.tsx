import type { VNode } from "preact";
import type { Snapshot } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import { say } from "../page-content.ts";
import { Gauge } from "./vitals.tsx";

export function GuardianBar({ view }: { view: Snapshot }): VNode | null {
  const guardian = view.creatures.find((creature) => creature.guardian);
  if (!guardian) return null;
  const { name, figure, intent, strike, health, max_health, stamina, max_stamina } = guardian;
  return (
    <section class="guardian" aria-label={name} style={{ color: figure.tint }}>
      <span class="portrait">
        <Icon figure={figure} />
      </span>
      <p>
        <strong>{name}</strong>
        {intent && <small>{say("intent", { ...intent })}</small>}
      </p>
      <Gauge kind="health" value={health} most={max_health} doomed={0} strike={strike} />
      <Gauge kind="stamina" value={stamina} most={max_stamina} doomed={0} />
    </section>
  );
}
