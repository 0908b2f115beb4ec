import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { Export } from "./export.tsx";
import { Import } from "./import.tsx";
import { Install } from "./install.tsx";
import { Settings } from "./settings.tsx";
import { Vows } from "./vows.tsx";

const PAGES = { export: Export, import: Import, install: Install, settings: Settings, vows: Vows };

/** The page that the menu is open at, if it is not the first. */
export function menuPage(game: Game): VNode | null {
  const page = game.panel?.type === "menu" && game.panel.page;
  const Page = page && PAGES[page];
  return Page ? <Page game={game} /> : null;
}
