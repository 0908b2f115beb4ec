// The choice between the Artifacts on offer and supper.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { scrollIntoPanel } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import type { HomeView } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { ArtifactInfo } from "../artifacts/artifact-info.tsx";
import { ActionButton } from "../widgets/action-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";

/** An Artifact is picked by its id, since a structure can change the offer. */
export type Picked = { artifact: string } | "supper";

interface OfferProps {
  game: Game;
  home: HomeView;
  picked: Picked | null;
  onPick(picked: Picked | null): void;
}

/** Shows every card in short. The one that is picked is shown in full. */
export function Offer(props: OfferProps): VNode {
  const { game, home, picked, onPick } = props;
  const { offer, player } = game.view;
  const cards = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => scrollIntoPanel(cards.current?.querySelector('[aria-pressed="true"]')),
    [picked],
  );
  const heals = Math.min(home.supper_heals, player.max_health - player.health);
  return (
    <div class="cards" ref={cards}>
      <h2>{home.more_offers > 0 ? say("choose_first_of_two") : say("choose")}</h2>
      {offer.map((card, index) => {
        const isPicked = index === pickedIndex(props);
        return (
          <button
            type="button"
            key={card.id}
            class="card"
            data-rare={card.rare}
            aria-pressed={isPicked}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => onPick({ artifact: card.id })}
          >
            <ArtifactInfo card={card} detail={isPicked ? "full" : "summary"} isOffered />
          </button>
        );
      })}
      <button
        type="button"
        class="card supper"
        aria-pressed={picked === "supper"}
        aria-keyshortcuts="E"
        onClick={() => onPick("supper")}
      >
        <InfoRow
          figure={figure("eat")}
          name={say("supper")}
          aside={heals > 0 ? say("supper_heals", { heals }) : say("supper_wasted")}
        />
      </button>
    </div>
  );
}

/** Takes what is picked. If every place is taken, it first asks which Artifact to break. */
export function PickButton(props: OfferProps): VNode {
  const { game, home, picked, onPick } = props;
  // A second offer may follow, and a double tap must not take supper from that too.
  const forget = (): void => onPick(null);
  const index = pickedIndex(props);
  const pick = picked === "supper" ? home.supper : home.picks[index];
  if (pick && !pick.obstacle) {
    return (
      <ActionButton game={game} action={pick.action} shortcut="G" primary onDone={forget}>
        {pick.label}
      </ActionButton>
    );
  }
  return (
    <button
      type="button"
      class="primary"
      disabled={!pick}
      aria-keyshortcuts="G"
      onClick={() => game.openPanel({ type: "make_room", index })}
    >
      {pick ? say("break_first") : say("choose_first")}
    </button>
  );
}

function pickedIndex({ game, picked }: OfferProps): number {
  return game.view.offer.findIndex(({ id }) => picked !== "supper" && id === picked?.artifact);
}
