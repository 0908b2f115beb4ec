import type { SlotStorage } from "../core/api.ts";

/** sessionStorage, which throws as soon as it is named where storage is blocked. */
export const SESSION_STORAGE: SlotStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, value) => sessionStorage.setItem(key, value),
  removeItem: (key) => sessionStorage.removeItem(key),
};

/** For a note in sessionStorage that matters only when runs can be saved. */
export function unlessBlocked<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
