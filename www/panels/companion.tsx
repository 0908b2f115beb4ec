import type { VNode } from "preact";
import type { CompanionView } from "../core.ts";
import type { Game } from "../game/game.ts";
import { Gauge } from "../hud/vitals.tsx";
import { say } from "../page-content.ts";
import { Plate } from "./entries.tsx";
import { Deed, Sheet } from "./sheet.tsx";

export function Companion({ game, companion }: { game: Game; companion: CompanionView }): VNode {
  const { name, figure, text, orders, feed, dismiss, tags } = companion;
  const deeds = (
    <>
      {feed && (
        <Deed game={game} action={feed.action} idle={!!feed.obstacle} shortcut="E" primary repeats>
          {feed.label}
        </Deed>
      )}
      <Deed
        game={game}
        action={dismiss.action}
        spoken={dismiss.label}
        shortcut="Delete"
        onDone={() => game.open(null)}
      >
        {say("dismiss")}
      </Deed>
    </>
  );
  return (
    <Sheet
      game={game}
      title={say("companion")}
      kind="peek"
      name="companion"
      shortcut=","
      footer={deeds}
    >
      <Plate figure={figure} name={name} aside={tags.map((tag) => tag.name).join(", ")}>
        <small>{text}</small>
      </Plate>
      <div class="pair">
        <Gauge kind="health" value={companion.health} most={companion.max_health} doomed={0} />
        <Gauge kind="stamina" value={companion.stamina} most={companion.max_stamina} doomed={0} />
      </div>
      <div class="pair">
        {orders.map(({ order, name, choice }, index) => (
          <button
            type="button"
            key={order}
            class={game.play.doubts(choice.action) ? "danger" : undefined}
            aria-pressed={order === companion.order}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => order === companion.order || game.attempt(choice.action)}
          >
            {name}
          </button>
        ))}
      </div>
      <small class="order">{orders.find(({ order }) => order === companion.order)?.text}</small>
    </Sheet>
  );
}
