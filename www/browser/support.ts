import { say } from "../page-content.ts";

/**
 * The sentence for a browser that cannot run the site, or null. Each test stands for the newest thing
 * that the site needs from one engine: see "Browsers" in docs/embedding.md.
 */
function whyUnsupported(): string | null {
  const isRecent =
    typeof DecompressionStream === "function" &&
    typeof CompressionStream === "function" &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!isRecent) return say("too_old");
  return typeof WebAssembly === "object" ? null : say("no_wasm");
}

/** Puts that sentence in `root`, if there is one. Says whether the page can go on. */
export function checkBrowser(root: HTMLElement): boolean {
  const reason = whyUnsupported();
  if (reason === null) return true;
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.textContent = reason;
  // The style sheets may be too new as well.
  notice.style.cssText =
    "margin: auto; padding: 2em; background: #05060b; color: #f3ead8; font: 1.2em/1.4 serif";
  root.textContent = "";
  root.appendChild(notice);
  return false;
}
