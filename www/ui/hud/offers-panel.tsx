import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import type { Offer } from "../widgets/control.ts";
import { HarmBadge } from "../widgets/harm-badge.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";
import { offersOf } from "./offers.ts";

/** Lists what the corner's button stands for, when that is more than one thing. */
export function OffersPanel({ game }: { game: Game }): VNode {
  const close = (): void => game.closePanel();
  const row = ({ action, figure, label, text, shortcut = "", harm, onPress }: Offer): VNode => {
    const about = (
      <InfoRow figure={figure} name={label}>
        {text && <small>{text}</small>}
      </InfoRow>
    );
    const press = (): void => {
      close();
      onPress();
    };
    return action ? (
      <ActionButton key={label} game={game} action={action} shortcut={shortcut} onDone={close}>
        {about}
      </ActionButton>
    ) : (
      <button type="button" key={label} aria-keyshortcuts={shortcut} onClick={press}>
        {about}
        <HarmBadge harm={harm} />
      </button>
    );
  };
  return (
    <Panel game={game} title={say("offers")} kind="peek" name="choices">
      {offersOf(game).map(row)}
    </Panel>
  );
}
