import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { MapRenderer } from "../../map/renderer.ts";
import { BarButton } from "../widgets/bar-button.tsx";
import { type Cell, lowerRow, upperRow } from "./bar-layout.ts";

/** The two rows of buttons at the bottom. An empty cell stays empty, so that no button moves. */
export function Bar({ game, map }: { game: Game; map: MapRenderer }): VNode {
  const has = (name: string): boolean => game.buttons.has(name);
  const upper = upperRow(game, map, has);
  const buttons = (cells: Cell[]): (VNode | null)[] =>
    cells.map(
      (cell, index) =>
        cell && <BarButton key={`${index} ${cell.shortcut}`} {...cell} place={`cell-${index}`} />,
    );
  return (
    <div class="bar">
      <div class="row" hidden={!game.buttons.hasUpperRow && !upper.some(Boolean)}>
        {buttons(upper)}
      </div>
      <div class="row">{buttons(lowerRow(game, has))}</div>
    </div>
  );
}
