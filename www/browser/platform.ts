// Where a browser keeps a site's storage. No write fails in these places, so they cannot be tested for.

/** The game was opened from its icon. On an iPhone its storage is then apart from Safari's. */
export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
}

/** Safari, and every browser on an iPhone. */
export function isWebKit(): boolean {
  return /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
}

/** WebKit keeps the storage of a frame on another site only until the browser closes. */
export function isStorageTemporary(): boolean {
  if (!isWebKit()) return false;
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** Some browsers ask the player, so this is for when there is a run worth keeping. */
export function requestPersistentStorage(): void {
  navigator.storage?.persist?.().catch(() => false);
}

/** Desktop browsers have the call, and no motor. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}
