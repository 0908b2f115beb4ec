import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import { doing, type Offer, readingFirst } from "../widgets/control.ts";

const KEYS = "[];'";

/** One offer for each Artifact that is used on purpose. Those that cannot be used now are idle. */
export function invokeOffers(game: Game): Offer[] {
  const invoked = game.view.artifacts.flatMap((card) =>
    card.charge?.invoke ? { card, invoke: card.charge.invoke } : [],
  );
  return invoked.map(({ card, invoke: { action, label, obstacle } }, index) => ({
    ...(obstacle ? doing(game, action, "idle") : readingFirst(game, action, card, "charged")),
    figure: card.figure,
    label: card.name.split(" ").at(-1) ?? card.name,
    ariaLabel: label,
    shortcut: KEYS[index],
    isElsewhere: true,
  }));
}

/** Offers the one Artifact that is charged, or else the list, if several are or there is a fight. */
export function artifactOffer(game: Game): Offer | null {
  const { artifacts, player } = game.view;
  const [first, second] = invokeOffers(game).filter(({ kind }) => kind !== "idle");
  if (first && !second) return first;
  if (!first && !(player.hunted && artifacts.length > 0)) return null;
  return {
    figure: first ? figure("artifact") : figure("break"),
    label: first ? say("artifacts") : say("break"),
    ariaLabel: first ? say("use_any") : say("break_any"),
    shortcut: "Backspace",
    kind: first && "charged",
    isElsewhere: true,
    onPress: () => game.openPanel({ type: "artifacts" }),
  };
}
