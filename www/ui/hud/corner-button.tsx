import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";
import { offersOf } from "./offers.ts";

/**
 * The one button outside the bar. It stands beside the log, where it covers no tile. It is the most
 * pressing offer, or opens the list if that would leave another with no way to be reached.
 */
export function CornerButton({ game }: { game: Game }): VNode | null {
  // A newcomer's first screen has its three buttons already.
  if (game.buttons.isFirstScreen) return null;
  const [first, ...others] = offersOf(game);
  if (!first) return null;
  if (others.every(({ isElsewhere }) => isElsewhere)) {
    const place = first.isWide ? "corner-button underfoot" : "corner-button";
    return <BarButton key={first.label} {...first} place={place} />;
  }
  return (
    <BarButton
      place="corner-button"
      figure={first.figure}
      label={say("offers")}
      ariaLabel={say("offers_count", { count: others.length + 1 })}
      shortcut="Enter"
      kind="charged"
      badges={<span class="cost ready">{others.length + 1}</span>}
      onPress={() => game.openPanel({ type: "offers" })}
    />
  );
}
