import type { Host } from "../app/mount.tsx";
import { readLink } from "../controller/links.ts";
import { hostEventEmitter } from "./host-events.ts";
import { defaultSaveKey, hostLink, slotFor } from "./save-key.ts";

/** How the game's page differs when it is in an iframe. */
export function iframeHost(): Partial<Host> {
  const given = new URLSearchParams(location.search).get("save-key");
  const saveKey = slotFor(given || defaultSaveKey(parentPath(), `frame-${position()}`));
  return {
    saveKey,
    embedded: true,
    reloaded: false,
    ...hostLink(saveKey, readLink(location.search)),
    // Nothing in these is private, so any host may hear them.
    onSnapshot: hostEventEmitter((type, detail) =>
      parent.postMessage({ hollowpack: type, detail }, "*"),
    ),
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
