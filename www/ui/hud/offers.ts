import type { Game } from "../../controller/game.ts";
import { puzzleAtHand } from "../../core/snapshot.ts";
import { artifactOffer } from "../artifacts/artifact-offers.ts";
import { sleepOffer } from "../climate/sleep-offer.ts";
import { moveOffers, showsMoves } from "../combat/move-buttons.tsx";
import { siteOffer } from "../gathering/site-card.tsx";
import { lentOffers } from "../house/house-buttons.ts";
import { underfootOffers } from "../movement/underfoot-offers.ts";
import { assistButton, quietChamber, takeBackButtons } from "../puzzles/puzzle-buttons.ts";
import type { Offer } from "../widgets/control.ts";

/** Lists all that can be done just now and has no cell in the bar, the most pressing first. */
export function offersOf(game: Game): Offer[] {
  const { view } = game;
  const underfoot = underfootOffers(game);
  // A chamber's card needs the room that a standing offer would take.
  if (quietChamber(view)) return [...underfoot, ...moveOffers(game)];
  const puzzle = showsMoves(view) ? puzzleAtHand(view) : undefined;
  const displaced = puzzle ? [assistButton(game, puzzle), ...takeBackButtons(game, puzzle)] : [];
  const offers = [
    ...underfoot,
    ...moveOffers(game),
    ...lentOffers(game),
    ...displaced.filter((offer) => offer?.kind !== "idle"),
    sleepOffer(game),
    siteOffer(game),
    artifactOffer(game),
  ];
  return offers.filter((offer) => offer !== null);
}
