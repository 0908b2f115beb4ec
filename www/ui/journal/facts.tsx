import { Fragment, type VNode } from "preact";
import type { Fact } from "../../core/api.ts";
import { Entries } from "../widgets/info-row.tsx";

interface FactsProps {
  facts: Pick<Fact, "topic" | "entry">[];
  /** The text to show when there are no facts. */
  none: string;
}

/** Lists facts under their topics. An empty topic is left out, so that it gives nothing away. */
export function Facts({ facts, none }: FactsProps): VNode {
  const topics = [...new Set(facts.map(({ topic }) => topic))];
  return (
    <>
      {facts.length === 0 && (
        <p class="quiet" role="status">
          {none}
        </p>
      )}
      {topics.map((topic) => (
        <Fragment key={topic}>
          <h3>{topic}</h3>
          <Entries entries={facts.filter((one) => one.topic === topic).map(({ entry }) => entry)} />
        </Fragment>
      ))}
    </>
  );
}
