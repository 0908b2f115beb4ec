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
 * The key in lower case. One that types a letter of another script, as on a Russian layout, is named
 * for what a US keyboard has in its place.
 */
export function latinKey({ key, code }: KeyboardEvent): string {
  const place = PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return (/[^ -~]/.test(key) && place ? place : key).toLowerCase();
}
