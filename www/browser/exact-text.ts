/**
 * For a field whose text must arrive as it was typed. `autoCorrect` has a capital so that Preact sets
 * the attribute. The property is a boolean, which "off" would turn on.
 */
export const EXACT_TEXT = {
  autoCorrect: "off",
  autocapitalize: "off",
  autocomplete: "off",
  spellcheck: false,
} as const;
