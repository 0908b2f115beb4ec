import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { ExportPanel } from "../saves/export-panel.tsx";
import { ImportPanel } from "../saves/import-panel.tsx";
import { InstallPanel } from "../saves/install-panel.tsx";
import { VowsPanel } from "../vows/vows-panel.tsx";
import { SettingsPanel } from "./settings-panel.tsx";

const PAGES = {
  export: ExportPanel,
  import: ImportPanel,
  install: InstallPanel,
  settings: SettingsPanel,
  vows: VowsPanel,
};

/** Returns the sub-page that the menu is open at, or null for the menu itself. */
export function menuPage(game: Game): VNode | null {
  const page = game.panel?.type === "menu" && game.panel.page;
  const Page = page && PAGES[page];
  return Page ? <Page game={game} /> : null;
}
