import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { new_run } from "../core.ts";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Plate } from "./entries.tsx";
import { Sheet } from "./sheet.tsx";

export function Vows({ game }: { game: Game }): VNode {
  const { vows } = useMemo(() => game.play.ask({ type: "vows" }), [game]);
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
    <Sheet game={game} title={say("vows")} name="vows" footer={swear}>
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
          <Plate figure={figure} name={name} aside={sworn ? say("sworn") : ""}>
            <span>{text}</span>
          </Plate>
        </button>
      ))}
    </Sheet>
  );
}
