/**
 * Attributes that turn off a field's autocorrection. `autoCorrect` has a capital so that Preact
 * sets the attribute: the property is a boolean, which "off" would turn on.
 */
export const EXACT_TEXT = {
  autoCorrect: "off",
  autocapitalize: "off",
  autocomplete: "off",
  spellcheck: false,
} as const;
