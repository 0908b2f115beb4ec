// The form fields that the panels share.

import type { VNode } from "preact";
import { EXACT_TEXT } from "../../browser/exact-text.ts";
import { say } from "../designer-content.ts";

interface TextProps {
  label: string;
  value: string;
  /** If this is set, the field is a textarea with this many lines. */
  lines?: number;
  maxLength?: number;
  /** Whether a program reads the text, in which case the keyboard must not correct it. */
  exact?: boolean;
  placeholder?: string;
  onInput(value: string): void;
  onBlur?(): void;
}

export function TextField({
  label,
  value,
  lines,
  maxLength,
  exact,
  placeholder,
  onInput,
  onBlur,
}: TextProps): VNode {
  const shared = {
    value,
    maxLength,
    placeholder,
    autocomplete: "off",
    onBlur,
    ...(exact ? { class: "exact", ...EXACT_TEXT } : {}),
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two.
    <label class="field">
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
    <label class="field">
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

export function SearchField({ value, onInput }: Pick<TextProps, "value" | "onInput">): VNode {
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
