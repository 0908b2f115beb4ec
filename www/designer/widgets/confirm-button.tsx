import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../designer-content.ts";

/** A second tap within this time is taken for an accident, and ignored. */
const DOUBLE_TAP_MS = 350;

/** A button that needs a second tap, for actions that Undo cannot reverse. */
export function ConfirmButton({ label, onPress }: { label: string; onPress(): void }): VNode {
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const press = ({ timeStamp }: Event): void => {
    if (askedAt === null) setAskedAt(timeStamp);
    else if (timeStamp - askedAt > DOUBLE_TAP_MS) onPress();
  };
  return (
    <button
      type="button"
      class={askedAt === null ? undefined : "danger"}
      onClick={press}
      onBlur={() => setAskedAt(null)}
    >
      {askedAt === null ? label : say("sure")}
    </button>
  );
}
