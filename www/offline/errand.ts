/** What the page may ask of the service worker. */
export type Errand =
  /** Store the designer, the tester and the example too. */
  | "keep-everything"
  /** Replace the release in use, if no other tab is open on it. */
  | "take-over";
