import type { VNode } from "preact";
import { say } from "../../page-content.ts";

/** A seed that a browser had translated would name other caves. */
export function Seed({ seed }: { seed: string }): VNode {
  return (
    <>
      {say("seed")}{" "}
      <b class="seed" translate={false}>
        {seed}
      </b>
    </>
  );
}
