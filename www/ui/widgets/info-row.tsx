import type { ComponentChildren, VNode } from "preact";
import type { Entry, Figure } from "../../core/api.ts";
import { Icon } from "./icon.tsx";

interface InfoRowProps {
  figure: Figure | null;
  name: string;
  /** Short text, such as a cost, that is shown opposite the name. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

/** A figure beside its name and a description. Most lists in panels are made of these. */
export function InfoRow({ figure, name, aside, children }: InfoRowProps): VNode {
  return (
    <span class="info-row">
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
          <InfoRow figure={entry.figure} name={entry.name}>
            {entry.lines.map((line) => (
              <span key={line}>{line}</span>
            ))}
          </InfoRow>
        </li>
      ))}
    </ul>
  );
}
