import type { VNode } from "preact";
import type { Ending, LastBlow } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/**
 * Explains a death: who struck, what warning was shown, and the damage against the health that was
 * left.
 */
export function LastBlowCard({ ending, blow }: { ending: Ending; blow: LastBlow }): VNode {
  const killer = ending.figure ?? figure("death");
  const measure = (kind: string, name: string, points: number): VNode => (
    <div class={kind}>
      <dt>{name}</dt>
      <dd>
        <span style={{ "--points": points, "--most": blow.damage }} />
        <b>{points}</b>
      </dd>
    </div>
  );
  return (
    <section class="last-blow" aria-label={say("last_blow")}>
      <span class="portrait" style={{ color: killer.tint }}>
        <Icon figure={killer} />
      </span>
      <p class="cause">{ending.cause}</p>
      <ol>
        {blow.lines.map(({ text, colour }) => (
          <li key={text} style={{ color: colour }}>
            {text}
          </li>
        ))}
      </ol>
      <dl>
        {measure("dealt", say("blow_damage"), blow.damage)}
        {measure("had", say("blow_health"), blow.health)}
      </dl>
    </section>
  );
}
