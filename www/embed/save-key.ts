// Gives each embedded game a save slot of its own.

import { unlessBlocked } from "../browser/session-storage.ts";
import type { LaunchOptions } from "../controller/launch-options.ts";
import type { Link } from "../controller/links.ts";

/**
 * Returns the slot for a `save-key`.
 * The key is escaped, so that it cannot collide with another slot.
 */
export function slotFor(saveKey: string): string {
  return `hollowpack@${encodeURIComponent(saveKey)}`;
}

/** Makes a `save-key` from the host page's path and the game's position in it. */
export function defaultSaveKey(path: string, position: string): string {
  return `${path.replace(/\/index\.html$/, "/")}#${position}`;
}

/**
 * Returns the launch options for a seed that the host sets. That seed cannot be removed as a URL's
 * can, so sessionStorage records that the player has left it, and a reload does not offer it again.
 */
export function hostLink(
  slot: string,
  link: Link | null,
): Pick<LaunchOptions, "link" | "forgetLink"> {
  const [key, text] = [`${slot}:left`, JSON.stringify(link)];
  const wasDismissed = unlessBlocked(() => sessionStorage.getItem(key) === text);
  return {
    link: wasDismissed ? null : link,
    forgetLink: () => unlessBlocked(() => sessionStorage.setItem(key, text)),
  };
}
