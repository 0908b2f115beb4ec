import text from "./element.css?inline";

/**
 * The element's styles, in the one form that a strict content security policy allows. A `rem`
 * would follow the host's root font, so each is turned into the reader's own size.
 */
export function shadowStyles(root: HTMLElement): CSSStyleSheet {
  root.style.font = "medium serif";
  const rem = Number.parseFloat(getComputedStyle(root).fontSize) || 16;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text.replace(/(\d*\.?\d+)rem\b/g, (_, count) => `${count * rem}px`));
  return sheet;
}
