import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { CompanionView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Gauge } from "../widgets/gauge.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Shows a companion, with the buttons to give orders to it, feed it or dismiss it. */
export function CompanionPanel({
  game,
  companion,
}: {
  game: Game;
  companion: CompanionView;
}): VNode {
  const { name, figure, text, orders, feed, dismiss, tags } = companion;
  const footer = (
    <>
      {feed && (
        <ActionButton
          game={game}
          action={feed.action}
          idle={!!feed.obstacle}
          shortcut="E"
          primary
          repeats
        >
          {feed.label}
        </ActionButton>
      )}
      <ActionButton
        game={game}
        action={dismiss.action}
        ariaLabel={dismiss.label}
        shortcut="Delete"
        onDone={() => game.closePanel()}
      >
        {say("dismiss")}
      </ActionButton>
    </>
  );
  return (
    <Panel
      game={game}
      title={say("companion")}
      kind="peek"
      name="companion"
      shortcut=","
      footer={footer}
    >
      <InfoRow figure={figure} name={name} aside={tags.map((tag) => tag.name).join(", ")}>
        <small>{text}</small>
      </InfoRow>
      <div class="pair">
        <Gauge kind="health" value={companion.health} max={companion.max_health} incoming={0} />
        <Gauge kind="stamina" value={companion.stamina} max={companion.max_stamina} incoming={0} />
      </div>
      <div class="pair">
        {orders.map(({ order, name, choice }, index) => (
          <button
            type="button"
            key={order}
            class={game.play.awaitsConfirm(choice.action) ? "danger" : undefined}
            aria-pressed={order === companion.order}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => order === companion.order || game.attempt(choice.action)}
          >
            {name}
          </button>
        ))}
      </div>
      <small class="order-text">
        {orders.find(({ order }) => order === companion.order)?.text}
      </small>
    </Panel>
  );
}
