import type { VNode } from "preact";
import { useRef } from "preact/hooks";

export function FilePicker({
  label,
  onPick,
}: {
  label: string;
  onPick(files: File[]): void;
}): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(input.files ?? [])];
    // Without this, choosing the same file again would fire no change event.
    input.value = "";
    if (files.length > 0) onPick(files);
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input type="file" multiple hidden ref={picker} onChange={pick} />
    </>
  );
}
