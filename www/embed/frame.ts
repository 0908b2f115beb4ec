import { readLink } from "../game/link.ts";
import type { Host } from "../mount.tsx";
import { herald } from "./herald.ts";
import { keyAt, slotFor, standingLink } from "./lodging.ts";

/** How the game's page differs when it is in an iframe. */
export function framedHost(): Partial<Host> {
  const given = new URLSearchParams(location.search).get("save-key");
  const saveKey = slotFor(given || keyAt(parentPath(), `frame-${position()}`));
  return {
    saveKey,
    embedded: true,
    reloaded: false,
    ...standingLink(saveKey, readLink(location.search)),
    // Nothing in these is private, so any host may hear them.
    watch: herald((type, detail) => parent.postMessage({ hollowpack: type, detail }, "*")),
  };
}

function position(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}

function parentPath(): string {
  try {
    return parent.location.pathname;
  } catch {
    // Another origin tells only what its referrer policy allows, which is usually no path.
    return document.referrer.replace(/\?.*/, "");
  }
}
