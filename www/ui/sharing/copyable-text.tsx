import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface CopyableTextProps {
  text: string;
  label: string;
  /** Takes the focus at once, because copying by hand is the only way left. */
  focused: boolean;
}

/** Read-only text that selects itself when it has the focus, so that it can be copied by hand. */
export function CopyableText({ text, label, focused }: CopyableTextProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (!focused) return;
    box.current?.focus();
    box.current?.select();
  }, [focused]);
  return (
    <textarea
      class="copy-result"
      readOnly
      translate={false}
      rows={focused ? 5 : 3}
      value={text}
      aria-label={label}
      ref={box}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}
