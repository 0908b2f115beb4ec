import text from "./element.css?inline";

/**
 * Builds the element's styles as a constructed style sheet, which a strict content security policy
 * allows. Each `rem` is turned into pixels, or it would follow the root font of the host's page.
 * They are scaled by the player's `--text-size`.
 */
export function shadowStyles(root: HTMLElement): CSSStyleSheet {
  root.style.font = "medium serif";
  const rem = Number.parseFloat(getComputedStyle(root).fontSize) || 16;
  const sheet = new CSSStyleSheet();
  const scaled = (_: string, count: number): string =>
    `calc(${count * rem}px * var(--text-size, 1))`;
  sheet.replaceSync(text.replace(/(-?\d*\.?\d+)rem\b/g, scaled));
  return sheet;
}
