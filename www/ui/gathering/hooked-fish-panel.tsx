import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { HookedView } from "../../core/api.ts";
import { countedName } from "../pack/item-info.tsx";
import { ActionButton } from "../widgets/action-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";
import { PropertyNames } from "./properties.tsx";

/** Asks whether to land a fish, or to throw it back and cast again. It is modal, because a stray tap on the map would lose the fish. */
export function HookedFishPanel({ game, hooked }: { game: Game; hooked: HookedView }): VNode {
  const { title, fish, terms, land, release } = hooked;
  const answers = (
    <>
      <ActionButton game={game} action={land.action} shortcut="G" primary>
        {land.label}
      </ActionButton>
      <ActionButton game={game} action={release.action} shortcut="N">
        {release.label}
      </ActionButton>
    </>
  );
  return (
    <Panel game={game} title={title} kind="question" page={`${game.view.turn}`} footer={answers}>
      <InfoRow figure={fish.figure} name={countedName(fish)} aside={fish.summary}>
        <span>
          <i class="flavor">{fish.flavor}</i> <PropertyNames properties={fish.properties} />
        </span>
      </InfoRow>
      <p role="status">{terms}</p>
    </Panel>
  );
}
