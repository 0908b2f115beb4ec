import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { onSubmitClick } from "../../browser/submit.ts";

interface LineFormProps {
  label: string;
  submitLabel: string;
  /** The text that is being edited. If it is given, the field takes the focus. */
  initial?: string;
  /** Returns whether the text was accepted. Rejected text stays in the field, to be corrected. */
  onSubmit(text: string): boolean;
  /** More buttons, in a row below. */
  children?: ComponentChildren;
}

/** A one-line text field with a submit button. */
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
