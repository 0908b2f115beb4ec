import type { VNode } from "preact";
import type { Snapshot } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Gauge } from "../widgets/gauge.tsx";
import { Icon } from "../widgets/icon.tsx";

/** Shows the health, stamina, and intent or status of a guardian that is in sight. */
export function GuardianBar({ view }: { view: Snapshot }): VNode | null {
  const guardian = view.creatures.find((creature) => creature.guardian);
  if (!guardian) return null;
  const { name, figure, intent, strike, health, max_health, stamina, max_stamina } = guardian;
  // Several guardians are beaten in the turns that a status lasts, such as a stun.
  const [state] = guardian.tags;
  return (
    <section class="guardian" aria-label={name} style={{ color: figure.tint }}>
      <span class="portrait">
        <Icon figure={figure} />
      </span>
      <p>
        <strong>{name}</strong>
        {intent && (
          <small>
            <span>{intent.name}</span> <b>{say("intent_turns", { turns: intent.turns })}</b>
          </small>
        )}
        {!intent && state && (
          <small style={{ color: state.figure.tint }}>
            <span>{state.name}</span> <b>{state.turns}</b>
          </small>
        )}
      </p>
      <Gauge kind="health" value={health} max={max_health} incoming={0} strike={strike} />
      <Gauge kind="stamina" value={stamina} max={max_stamina} incoming={0} />
    </section>
  );
}
