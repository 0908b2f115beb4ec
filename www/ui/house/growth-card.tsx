import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Gems } from "../pack/gems.tsx";
import { ActionButton } from "../widgets/action-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Shows the house's next stage, its price, and any reason why it cannot be bought. */
export function GrowthCard({ game }: { game: Game }): VNode | null {
  const { pack, home } = game.view;
  if (!pack.growth) return null;
  const { name, figure, text, gems, grow } = pack.growth;
  return (
    <section class="growth">
      <InfoRow figure={figure} name={say("next_stage", { name })}>
        <span>{text}</span>
        <small>{say("growth_gift")}</small>
        {grow.obstacle && <small class="unmet">{grow.obstacle}</small>}
      </InfoRow>
      <ActionButton
        game={game}
        action={grow.action}
        shortcut="U"
        ariaLabel={grow.label}
        primary
        repeats
        idle={!!grow.obstacle}
        // The panel closes, so that the player sees the room grow, or the tutorial's next lesson.
        onDone={() => (home || game.runs.tutorial) && game.closePanel()}
      >
        {grow.label} <Gems count={gems} label={say("gems", { gems })} />
      </ActionButton>
    </section>
  );
}

export function GrowthPanel({ game }: { game: Game }): VNode {
  return (
    <Panel game={game} title={say("grow_pack")}>
      <GrowthCard game={game} />
      <p class="quiet">{say("gems_hint")}</p>
    </Panel>
  );
}
