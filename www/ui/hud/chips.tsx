import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { seesGuardian } from "../../core/snapshot.ts";
import { ArtifactsChip, BoonChips, CurseChips } from "../artifacts/artifact-chips.tsx";
import { WeatherChip } from "../climate/weather-chip.tsx";
import { StatusChips } from "../combat/status-chips.tsx";
import { CompanyChips } from "../company/company-chips.tsx";
import { useFit } from "../hooks/use-fit.ts";
import { KeyChips } from "../movement/key-chips.tsx";
import { GEAR } from "../pack/gear.ts";
import { WornGearChip } from "../pack/worn-gear-chip.tsx";
import { VowsChip } from "../vows/vows-chip.tsx";
import { DestinationChip } from "../ways/destination-chip.tsx";
import { BountyChip } from "../waystation/bounty-chip.tsx";

/**
 * The steps that the row takes to fit, in order: it hides three kinds of thing, and then scrolls.
 */
const COLLAPSE_STEPS = ["optional", "status", "artifacts", "scroll"];

/** The row of chips below the gauges: statuses, companions, keys and whatever else is in effect. */
export function Chips({ game }: { game: Game }): VNode {
  // On a small screen a guardian's bar hides most chips.
  const row = useFit(collapseToFit, seesGuardian(game.view));

  return (
    <div class="chips" ref={row}>
      <VowsChip game={game} />
      <DestinationChip game={game} />
      <CompanyChips game={game} />
      <BountyChip game={game} />
      <StatusChips game={game} />
      <CurseChips game={game} />
      <BoonChips game={game} />
      {GEAR.map((gear) => (
        <WornGearChip key={gear} game={game} gear={gear} />
      ))}
      <KeyChips game={game} />
      <WeatherChip game={game} />
      <ArtifactsChip game={game} />
    </div>
  );
}

/** Adds steps to `data-shed` until the row fits. `chips.css` says what each step does. */
function collapseToFit(row: HTMLElement): void {
  for (let taken = 0; taken <= COLLAPSE_STEPS.length; taken++) {
    const shed = COLLAPSE_STEPS.slice(0, taken).join(" ");
    if (row.dataset.shed !== shed) row.dataset.shed = shed;
    if (row.scrollWidth <= row.clientWidth) break;
  }
}
