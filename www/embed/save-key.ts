import { unlessBlocked } from "../browser/session-storage.ts";
import type { LaunchOptions } from "../controller/launch-options.ts";
import type { Link } from "../controller/links.ts";

/** The save slot for a host's `save-key`. No key can spell another's, or the site's own. */
export function slotFor(saveKey: string): string {
  return `hollowpack@${encodeURIComponent(saveKey)}`;
}

/** The `save-key` of a game that was given none. */
export function defaultSaveKey(path: string, position: string): string {
  return `${path.replace(/\/index\.html$/, "/")}#${position}`;
}

/**
 * A host's seed cannot be wiped from its page as a link's is from the address. So one that the
 * player has left behind is noted for as long as the tab lives, and a reload does not ask again.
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
