import type { ComponentChildren, VNode } from "preact";
import type { Entry, Figure } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Icon } from "./icon.tsx";

/** An entry of more than the first number of lines is folded to the second. */
const [LONGEST_UNFOLDED, FOLDED_LINES] = [6, 3];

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

interface EntriesProps {
  entries: Entry[];
  /** A long entry shows only its first lines, until it is opened. */
  foldsLong?: boolean;
}

export function Entries({ entries, foldsLong = false }: EntriesProps): VNode {
  return (
    <ul class="entries">
      {entries.map((entry, index) => (
        <li key={index}>
          <InfoRow figure={entry.figure} name={entry.name}>
            <Lines lines={entry.lines} foldsLong={foldsLong} />
          </InfoRow>
        </li>
      ))}
    </ul>
  );
}

function Lines({ lines, foldsLong }: { lines: string[]; foldsLong: boolean }): VNode {
  const spans = lines.map((line) => <span key={line}>{line}</span>);
  if (!foldsLong || lines.length <= LONGEST_UNFOLDED) return <>{spans}</>;
  return (
    <>
      {spans.slice(0, FOLDED_LINES)}
      <details>
        <summary>{say("more_about")}</summary>
        <span class="about">{spans.slice(FOLDED_LINES)}</span>
      </details>
    </>
  );
}
