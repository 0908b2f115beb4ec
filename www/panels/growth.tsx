import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Gems } from "./artifact-card.tsx";
import { Plate } from "./entries.tsx";
import { Deed } from "./sheet.tsx";

/** The pack's next stage, its price, and what stands in the way. */
export function Growth({ game }: { game: Game }): VNode | null {
  const { pack, place } = game.view;
  if (!pack.growth) return null;
  const { name, figure, text, gems, grow } = pack.growth;
  return (
    <section class="growth">
      <Plate figure={figure} name={say("next_stage", { name })}>
        <span>{text}</span>
        {grow.obstacle && <small class="lacking">{grow.obstacle}</small>}
      </Plate>
      <Deed
        game={game}
        action={grow.action}
        shortcut="U"
        spoken={grow.label}
        primary
        repeats
        idle={!!grow.obstacle}
        // From inside, the room itself shows what has changed.
        onDone={() => place.indoors && game.open(null)}
      >
        {grow.label} <Gems count={gems} label={say("gems", { gems })} />
      </Deed>
    </section>
  );
}
