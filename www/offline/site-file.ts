/** An entry of Workbox's precache manifest, with what tools/vite/offline.ts adds to it. */
export interface SiteFile {
  url: string;
  /** A hash of the contents, or null if the file's name already has one. */
  revision: string | null;
  /** The digest that a download must match. Pages have none, because owners and hosts edit them. */
  integrity?: string;
  /** Whether only the designer, the tester or the example uses the file. */
  otherPagesOnly?: boolean;
}
