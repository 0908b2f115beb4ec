import type { ComponentChildren, VNode } from "preact";
import type { Entry, Figure } from "../core.ts";
import { Icon } from "../figures/icon.tsx";

interface PlateProps {
  figure: Figure | null;
  name: string;
  /** Its numbers, opposite the name. */
  aside?: string;
  children?: ComponentChildren;
}

/** A figure in a pool of its own light, beside its name and what is known of it. */
export function Plate({ figure, name, aside, children }: PlateProps): VNode {
  return (
    <span class="plate">
      {figure && (
        <span class="portrait" style={{ color: figure.tint }}>
          <Icon figure={figure} />
        </span>
      )}
      <span class="about">
        <span class="heading">
          <strong>{name}</strong> {aside && <small>{aside}</small>}
        </span>
        {children}
      </span>
    </span>
  );
}

export function Entries({ entries }: { entries: Entry[] }): VNode {
  return (
    <ul class="entries">
      {entries.map((entry, index) => (
        <li key={index}>
          <Plate figure={entry.figure} name={entry.name}>
            {entry.lines.map((line) => (
              <span key={line}>{line}</span>
            ))}
          </Plate>
        </li>
      ))}
    </ul>
  );
}

export function Tallies({ counts }: { counts: [name: string, count: string | number][] }): VNode {
  return (
    <dl class="tallies">
      {counts.map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}
