import type { Run } from "../core/api.ts";
import type { Link } from "./links.ts";

/** How the game was opened: from which address, with which link, and in what kind of page. */
export interface LaunchOptions {
  /** The page's URL without its query. Shared links start with it. */
  address: string;
  link: Link | null;
  /** The address or the host asks that new runs be Gentle. */
  gentle?: boolean;
  /** The page was reloaded or reached with Back, so its link has not just been followed. */
  reloaded?: boolean;
  /** The address asks for text mode. */
  textMode: boolean;
  /** The game is in an iframe or an element on someone else's page. */
  embedded?: boolean;
  /**
   * Called once the current run is not the link's, so that a reload does not offer the link again.
   */
  forgetLink(): void;
  /** Set when a dungeon from the designer is played instead of generated caves. */
  dungeon?: DrawnDungeon;
}

/** A dungeon from the designer. Its run is kept apart from the player's own. */
export interface DrawnDungeon {
  name: string;
  /** The run is saved under this key in sessionStorage. */
  saveKey: string;
  createRun(): Run;
  /** The button that leaves the dungeon. */
  exit: { label: string; go(): void };
}
