import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { new_run } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Lets the player choose vows, and starts a run under them. */
export function VowsPanel({ game }: { game: Game }): VNode {
  const { vows } = useMemo(() => game.play.query({ type: "vows" }), [game]);
  const [chosen, setChosen] = useState(vows.filter(({ sworn }) => sworn).map(({ id }) => id));
  const flip = (id: string): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const swear = (
    <button
      type="button"
      class="primary"
      aria-keyshortcuts="N"
      disabled={chosen.length === 0}
      onClick={() => game.runs.startNext(() => new_run({ vows: chosen }))}
    >
      {say("swear")}
    </button>
  );
  return (
    <Panel game={game} title={say("vows")} name="vows" footer={swear}>
      <p class="quiet">{say("vows_text")}</p>
      {vows.map(({ id, name, figure, text, sworn }) => (
        <button
          key={id}
          type="button"
          class="switch vow"
          role="switch"
          aria-checked={chosen.includes(id)}
          onClick={() => flip(id)}
        >
          <InfoRow figure={figure} name={name} aside={sworn ? say("sworn") : ""}>
            <span>{text}</span>
          </InfoRow>
        </button>
      ))}
    </Panel>
  );
}
