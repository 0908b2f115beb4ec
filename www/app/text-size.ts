import type { Game } from "../controller/game.ts";
import { textSize } from "../controller/saves/preferences.ts";

/**
 * Keeps `--text-size` at the player's setting, which scales every `rem`. In a shadow tree it is set
 * on `root`, so that the host's page is left alone.
 */
export function followTextSize(game: Game, root: HTMLElement): void {
  const { style } = root.getRootNode() === document ? document.documentElement : root;
  const apply = (): void => {
    const scale = `${textSize(game.saves) / 100}`;
    if (style.getPropertyValue("--text-size") !== scale) style.setProperty("--text-size", scale);
  };
  apply();
  game.addListener({ changed: apply });
}
