import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Deposit } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { Paragraphs } from "../hud/messages.tsx";
import { say } from "../page-content.ts";
import { Entries, Plate } from "./entries.tsx";
import { Properties } from "./properties.tsx";
import { Sheet } from "./sheet.tsx";

export function Journal({ game }: { game: Game }): VNode {
  const { threads, geology, creatures, artifacts } = useMemo(
    () => game.play.ask({ type: "journal" }),
    [game],
  );
  return (
    <Sheet game={game} title={say("journal")} shortcut="J">
      <h3>{say("threads")}</h3>
      {threads.length === 0 && <p class="quiet">{say("no_threads")}</p>}
      {threads.map(({ text, figure, travel }, index) => (
        <button
          type="button"
          key={index}
          class="thread"
          onClick={() => {
            // A warning on the way is answered here, so the panel stays until the walk begins.
            if (game.attempt(travel)) game.open(null);
          }}
        >
          <Icon figure={figure} />
          {text}
        </button>
      ))}
      <Deposits
        title={say("minerals")}
        deposits={geology.filter(({ kind }) => kind === "outcrop")}
      />
      <Deposits title={say("fishes")} deposits={geology.filter(({ kind }) => kind === "pool")} />
      {creatures.length > 0 && <h3>{say("creatures_met")}</h3>}
      <Entries entries={creatures} />
      {artifacts.length > 0 && <h3>{say("artifacts")}</h3>}
      <Entries entries={artifacts} />
    </Sheet>
  );
}

function Deposits({ title, deposits }: { title: string; deposits: Deposit[] }): VNode | null {
  if (deposits.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="entries">
        {deposits.map(({ name, figure, place, hardness, properties }) => (
          <li key={`${name}${place}`}>
            <Plate
              figure={figure}
              name={name}
              aside={hardness === null ? "" : say("hardness", { hardness })}
            >
              <small>{place}</small>
              <Properties properties={properties} />
            </Plate>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Log({ game }: { game: Game }): VNode {
  const { lines } = useMemo(() => game.play.ask({ type: "log" }), [game]);
  return (
    <Sheet game={game} title={say("log")} name="log" shortcut="L">
      <div>
        <Paragraphs lines={lines} since={0} />
      </div>
    </Sheet>
  );
}
