/** Gives the core a window with a localStorage, and returns what that holds. */
export function pretendLocalStorage() {
  const entries = new Map();
  globalThis.Window = { [Symbol.hasInstance]: (value) => value === globalThis };
  globalThis.localStorage = {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, value) => entries.set(key, value),
    removeItem: (key) => entries.delete(key),
  };
  return entries;
}
