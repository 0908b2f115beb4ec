const PUNCTUATION: Record<string, string> = {
  BracketLeft: "[",
  BracketRight: "]",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Backslash: "\\",
};

/**
 * Returns the key's name in lower case. A key that types a letter of another script, as on a
 * Russian layout, gets the name of the US key in the same position.
 */
export function latinKey({ key, code }: KeyboardEvent): string {
  const place = PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return (/[^ -~]/.test(key) && place ? place : key).toLowerCase();
}
