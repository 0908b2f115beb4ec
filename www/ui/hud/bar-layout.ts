// Gives each of the bar's buttons its cell, in two rows of five. The last cell is nearest the thumb.

import type { Game } from "../../controller/game.ts";
import { isUsable, puzzleAtHand } from "../../core/snapshot.ts";
import type { MapRenderer } from "../../map/renderer.ts";
import { figure, say } from "../../page-content.ts";
import { moveButton, showsMoves } from "../combat/move-buttons.tsx";
import { powerButton } from "../combat/power-button.tsx";
import { craftButton } from "../crafting/craft-button.ts";
import { climbOutButton, houseButton } from "../house/house-buttons.ts";
import { exploreButton, restButton } from "../movement/movement-buttons.ts";
import { eatButton, packButton } from "../pack/pack-buttons.tsx";
import { assistButton, quietChamber, takeBackButtons } from "../puzzles/puzzle-buttons.ts";
import { peopleButton } from "../waystation/people-buttons.ts";
import type { Control } from "../widgets/control.ts";

export type Cell = Control | null;
/** Whether a button has arrived. See `KnownButtons`. */
type IsKnown = (name: string) => boolean;

const MOVE_PLACES = [0, 1, 2, 3];

export function lowerRow(game: Game, has: IsKnown): Cell[] {
  return [
    has("pack") ? packButton(game) : null,
    has("eat") ? eatButton(game) : null,
    has("power") ? powerButton(game) : null,
    has("rest") ? restButton(game) : null,
    climbOutButton(game) ?? exploreButton(game),
  ];
}

/** The upper row is a chamber's buttons, or the moves while they have a use, or else the tools. */
export function upperRow(game: Game, map: MapRenderer, has: IsKnown): Cell[] {
  const chamber = quietChamber(game.view);
  if (chamber) return [assistButton(game, chamber), null, null, ...takeBackButtons(game, chamber)];
  return showsMoves(game.view) ? moveRow(game, has) : toolRow(game, map, has);
}

export function moveRow(game: Game, has: IsKnown): Cell[] {
  const { moves } = game.view;
  const carried = MOVE_PLACES.map((place) => moves.find((move) => move.place === place));
  return [moves.find(({ id }) => id === "throw"), ...carried].map((move) =>
    move && has(`move:${move.id}`) ? moveButton(game, move) : null,
  );
}

export function toolRow(game: Game, map: MapRenderer, has: IsKnown): Cell[] {
  const journal = { figure: figure("journal"), label: say("journal"), shortcut: "J" };
  const overview = { figure: figure("map"), label: say("map"), shortcut: "M" };
  return [
    firstTool(game, has),
    has("craft") ? craftButton(game) : null,
    houseButton(game),
    has("journal") ? { ...journal, onPress: () => game.openPanel({ type: "journal" }) } : null,
    has("map") ? { ...overview, onPress: () => map.toggleKnownMap() } : null,
  ];
}

/** Outside a fight, Throw shares its cell with what a waystation or a wide lock needs. */
function firstTool(game: Game, has: IsKnown): Cell {
  const { place, moves, creatures } = game.view;
  if (place.waystation) return peopleButton(game);
  const missile = moves.find((move) => move.id === "throw" && isUsable(move));
  const throwing = missile && has("move:throw") ? moveButton(game, missile) : null;
  const puzzle = puzzleAtHand(game.view);
  const assist = puzzle ? assistButton(game, puzzle) : null;
  return creatures.length > 0 ? (throwing ?? assist) : (assist ?? throwing);
}
