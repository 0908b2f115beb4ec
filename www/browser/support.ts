import { say } from "../page-content.ts";

/**
 * Returns the message for a browser that cannot run the site, or null. Each check stands for the
 * newest feature that the site needs from one engine: see "Browsers" in docs/embedding.md.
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

/** Returns whether this browser can run the site. If it cannot, the reason is shown in `root`. */
export function checkBrowser(root: HTMLElement): boolean {
  const reason = whyUnsupported();
  if (reason === null) return true;
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.textContent = reason;
  // The style is inline, because this browser may not understand the style sheets either.
  notice.style.cssText =
    "margin: auto; padding: 2em; background: #05060b; color: #f3ead8; font: 1.2em/1.4 serif";
  root.textContent = "";
  root.appendChild(notice);
  return false;
}
