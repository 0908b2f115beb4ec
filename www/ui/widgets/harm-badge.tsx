import type { VNode } from "preact";
import { say } from "../../page-content.ts";

type Harm = number | null | undefined;

/** Shows on a button the health that its action would cost, or at 0 a tick. */
export function HarmBadge({ harm }: { harm: Harm }): VNode | null {
  if (typeof harm !== "number") return null;
  return (
    <span class={harm > 0 ? "damage-forecast" : "no-damage"} aria-hidden="true">
      {harm > 0 ? `−${harm}` : "✓"}
    </span>
  );
}

/** The same for a screen reader. It is a description, so that the button's name stays the same. */
export function harmText(harm: Harm): string | undefined {
  if (typeof harm !== "number") return undefined;
  return harm > 0 ? say("harm", { harm }) : say("no_harm");
}
