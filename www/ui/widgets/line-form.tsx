import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { onSubmitClick } from "../../browser/submit.ts";

interface LineFormProps {
  label: string;
  submitLabel: string;
  /** What is being changed. With it, the form takes the focus. */
  initial?: string;
  /** Says whether the line was accepted. One that was not stays, to be mended. */
  onSubmit(text: string): boolean;
  /** More buttons, in a row below. */
  children?: ComponentChildren;
}

/** A line of text to write, and the button that hands it in. */
export function LineForm({
  label,
  submitLabel,
  initial,
  onSubmit,
  children,
}: LineFormProps): VNode {
  const [text, setText] = useState(initial ?? "");
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (initial !== undefined) input.current?.focus();
  }, []);
  const submit = (): void => {
    if (onSubmit(text)) setText("");
  };
  return (
    <form class={children ? "line-form changing" : "line-form"}>
      <div class="input-row">
        <input
          type="text"
          ref={input}
          value={text}
          placeholder={label}
          aria-label={label}
          autocomplete="off"
          enterkeyhint="done"
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary" onClick={onSubmitClick(submit)}>
          {submitLabel}
        </button>
      </div>
      {children}
    </form>
  );
}
