import { Fragment, type VNode } from "preact";
import type { Fact } from "../../core/api.ts";
import { Entries } from "../widgets/info-row.tsx";

interface FactsProps {
  facts: Pick<Fact, "topic" | "entry">[];
  /** Said when there are none. */
  none: string;
}

/** Facts under their topics. A topic with nothing in it leaves no trace. */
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
