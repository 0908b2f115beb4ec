// What differs between browsers and devices. Storage that is separate or temporary gives no error,
// so it has to be inferred from the platform.

/**
 * Whether the game was opened from a home screen icon. On an iPhone it then has separate storage.
 */
export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
}

/** Whether this is Safari, or any browser on an iPhone. */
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

/** Some browsers prompt the player for this, so call it only once there is a run worth keeping. */
export function requestPersistentStorage(): void {
  navigator.storage?.persist?.().catch(() => false);
}

/** Desktop browsers have `vibrate` but no motor, so a touch screen is required too. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}
