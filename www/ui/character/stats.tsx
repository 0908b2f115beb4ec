import type { VNode } from "preact";

/** A row of large numbers, each with a label. */
export function Stats({ counts }: { counts: [name: string, count: string | number][] }): VNode {
  return (
    <dl class="stats">
      {counts.map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}
