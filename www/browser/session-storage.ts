import type { SlotStorage } from "../core/api.ts";

/**
 * A lazy wrapper for sessionStorage. Where storage is blocked, merely reading that global throws.
 */
export const SESSION_STORAGE: SlotStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, value) => sessionStorage.setItem(key, value),
  removeItem: (key) => sessionStorage.removeItem(key),
};

/** Runs `act`, and returns undefined if it throws because storage is blocked. */
export function unlessBlocked<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
