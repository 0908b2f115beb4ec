import type { VNode } from "preact";
import { type Ending, new_run } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { figure, say } from "../page-content.ts";
import { Sheet } from "./sheet.tsx";

/** Long enough to see the last blow, and for a thumb still fighting to stop. */
const MOURNING_MS = 900;

export function LastScreen({ game, ending }: { game: Game; ending: Ending }): VNode {
  const { phase, depth, turn, seed, place, artifacts } = game.view;
  const title = phase === "won" ? say("won") : say("died");
  const emblem = phase === "won" ? figure("victory") : (ending.figure ?? figure("death"));
  const tallies = [
    [say("ending_depth"), depth],
    [say("ending_kills"), ending.kills],
    [say("ending_turns"), turn],
  ];
  const records = game.saves.records();
  const again = (
    <button
      type="button"
      class="primary"
      aria-keyshortcuts="N"
      onClick={() => game.startRun(() => new_run({}))}
    >
      {say("new_run")}
    </button>
  );
  return (
    <Sheet
      game={game}
      title={title}
      kind="page"
      name={`ending ${phase}`}
      deafMs={MOURNING_MS}
      footer={again}
    >
      <span class="portrait" style={{ color: emblem.tint }}>
        <Icon figure={emblem} />
      </span>
      <h2>{title}</h2>
      <p class="cause">{ending.cause}</p>
      <p class="quiet">{place.name}</p>
      <dl class="tallies">
        {tallies.map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <div class="keepsakes">
        {artifacts.map((card) => (
          <span key={card.id} role="img" aria-label={card.name}>
            <Icon figure={card.figure} />
          </span>
        ))}
      </div>
      <p class="quiet">
        {say("seed")} <b class="seed">{seed}</b>
      </p>
      {records.runs > 0 && <p class="quiet">{say("records", { ...records })}</p>}
    </Sheet>
  );
}
