import type { VNode } from "preact";

/** Text that is ready to be copied by hand, where the clipboard is forbidden. */
export function SelectedText({ text, label }: { text: string; label: string }): VNode {
  return (
    <textarea
      class="shared"
      readOnly
      translate={false}
      rows={5}
      value={text}
      aria-label={label}
      ref={select}
    />
  );
}

function select(box: HTMLTextAreaElement | null): void {
  box?.focus();
  box?.select();
}
