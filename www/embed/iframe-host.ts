import type { Host } from "../app/mount.tsx";
import { readLink } from "../controller/links.ts";
import { hostEventEmitter } from "./host-events.ts";
import { defaultSaveKey, hostLink, slotFor } from "./save-key.ts";

/** Returns the options that differ when the game's page is in an iframe. */
export function iframeHost(): Partial<Host> {
  const given = new URLSearchParams(location.search).get("save-key");
  const saveKey = slotFor(given || defaultSaveKey(parentPath(), `frame-${position()}`));
  return {
    saveKey,
    embedded: true,
    reloaded: false,
    ...hostLink(saveKey, readLink(location.search)),
    // The events hold nothing private, so they are posted to any origin.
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
    // A parent on another origin reveals only its referrer, which usually has no path.
    return document.referrer.replace(/\?.*/, "");
  }
}
