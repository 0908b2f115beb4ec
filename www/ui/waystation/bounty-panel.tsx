import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { BountyView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Describes the bounty, with a button that walks to its sign. */
export function BountyPanel({ game, bounty }: { game: Game; bounty: BountyView }): VNode {
  const travelButton = bounty.sign && (
    <ActionButton
      game={game}
      action={{ type: "travel", ...bounty.sign }}
      shortcut="G"
      primary
      onDone={() => game.closePanel()}
    >
      {say("to_the_sign")}
    </ActionButton>
  );
  return (
    <Panel
      game={game}
      title={say("bounty")}
      kind="peek"
      name="bounty"
      shortcut="\"
      footer={travelButton}
    >
      <InfoRow figure={bounty.figure} name={bounty.text} />
    </Panel>
  );
}
