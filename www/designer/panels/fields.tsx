// The controls that panels share.

import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { EXACT_TEXT } from "../../browser/exact-text.ts";
import { say } from "../designer-content.ts";

/** How many rows of a long list are shown at first, and how many more at each asking. */
const PAGE = 60;
/** So that a doubled tap is not taken for a second thought. */
const DEAF_MS = 350;

interface TextProps {
  label: string;
  value: string;
  /** Makes it a box of so many lines. */
  lines?: number;
  most?: number;
  /** It is read by a program, so the keyboard must not correct it. */
  exact?: boolean;
  example?: string;
  onInput(value: string): void;
  onBlur?(): void;
}

export function TextField({
  label,
  value,
  lines,
  most,
  exact,
  example,
  onInput,
  onBlur,
}: TextProps): VNode {
  const shared = {
    value,
    maxLength: most,
    placeholder: example,
    autocomplete: "off",
    onBlur,
    ...(exact ? { class: "exact", ...EXACT_TEXT } : {}),
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two.
    <label class="blank">
      <span>{label}</span>
      {lines ? <textarea rows={lines} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  choices: [value: string, name: string][];
  onPick(value: string): void;
}

export function ChoiceField({ label, value, choices, onPick }: ChoiceProps): VNode {
  const isListed = choices.some(([one]) => one === value);
  return (
    <label class="blank">
      <span>{label}</span>
      <select value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {!isListed && <option value={value}>{value}</option>}
        {choices.map(([one, name]) => (
          <option key={one} value={one}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Search({ value, onInput }: Pick<TextProps, "value" | "onInput">): VNode {
  return (
    <input
      type="search"
      value={value}
      aria-label={say("search")}
      placeholder={say("search")}
      autocapitalize="off"
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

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
    // Or the same file, chosen again, would not count as a change.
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

/** For what Undo cannot bring back. It takes a second tap. */
export function Grave({ label, onPress }: { label: string; onPress(): void }): VNode {
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const press = ({ timeStamp }: Event): void => {
    if (askedAt === null) setAskedAt(timeStamp);
    else if (timeStamp - askedAt > DEAF_MS) onPress();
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

interface PagedProps<T> {
  items: T[];
  children(item: T, index: number): ComponentChildren;
}

/** An imported sheet may list thousands of anything. */
export function Paged<T>({ items, children }: PagedProps<T>): VNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown * 2)}>
          {say("more", { count: items.length - shown })}
        </button>
      )}
    </>
  );
}
