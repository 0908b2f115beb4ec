import type { VNode } from "preact";
import { say } from "../../page-content.ts";

/** Shows a seed. It must not be translated, or it would name other caves. */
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
