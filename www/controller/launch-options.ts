import type { Run } from "../core/api.ts";
import type { Link } from "./links.ts";

/** What the game knows of the address that it was opened at. */
export interface LaunchOptions {
  /** Without a query. Shared links start with it. */
  address: string;
  link: Link | null;
  /** The page was reloaded or come back to, so its link has not just been followed. */
  reloaded?: boolean;
  /** The address asks for text mode. */
  textMode: boolean;
  /** The game is a guest on someone else's page. */
  embedded?: boolean;
  /** Called once the run on the screen is not the link's, so that a reload does not ask again. */
  forgetLink(): void;
  /** A drawn dungeon that is played instead of the descent. */
  dungeon?: DrawnDungeon;
}

export interface DrawnDungeon {
  name: string;
  /** Its run is saved under this key, for as long as the tab lives. */
  saveKey: string;
  createRun(): Run;
  /** The way back to wherever the visitor came from. */
  exit: { label: string; go(): void };
}
