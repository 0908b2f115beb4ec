import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** A plain exit takes two taps, and the second of that habit must not choose a way. */
const INPUT_DELAY_MS = 600;

/** Shows the two ways down. Their warning is on the panel, so one tap on a card takes that way. */
export function WaysPanel({ game }: { game: Game }): VNode {
  const { ways } = game.view;
  const { warning } = useMemo(
    () => game.play.query({ type: "preview", action: { type: "descend" } }),
    [game.view],
  );
  const stay = (
    <button type="button" onClick={() => game.closePanel()}>
      {say("stay")}
    </button>
  );
  return (
    <Panel
      game={game}
      title={say("which_way")}
      name="ways"
      ignoreTapsMs={INPUT_DELAY_MS}
      footer={stay}
    >
      <div class="way-cards">
        {ways.map(({ card, take, leads_to }, index) => (
          <button
            type="button"
            key={card.name}
            class="way"
            style={{ "--tint": card.figure?.tint }}
            data-known={leads_to !== null}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => take && game.attempt(take.action, { isWarnedOf: true })}
          >
            <InfoRow
              figure={card.figure}
              name={card.name}
              aside={leads_to === null && say("way_untried")}
            >
              {card.lines.map((line, number) =>
                number === 0 ? <span key={line}>{line}</span> : <small key={line}>{line}</small>,
              )}
            </InfoRow>
          </button>
        ))}
      </div>
      <p class="way-warning">
        <Icon figure={figure("warning")} />
        {warning}
      </p>
    </Panel>
  );
}
