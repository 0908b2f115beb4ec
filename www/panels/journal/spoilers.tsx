// The only reads above the player's own knowledge. Neither is made until its warning is accepted.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Fact, Spoilers } from "../../core.ts";
import { Icon } from "../../figures/icon.tsx";
import type { Game } from "../../game/game.ts";
import { figure, say } from "../../page-content.ts";
import { Sheet } from "../sheet.tsx";
import { Facts } from "./facts.tsx";

export function Hints({ game }: { game: Game }): VNode {
  return <Veil game={game} level="hint" warning={say("hints_warning")} lift={say("show_hints")} />;
}

/** Only for a run that is over. */
export function Missed({ game }: { game: Game }): VNode {
  return (
    <Sheet game={game} title={say("missed")} name="missed">
      <Veil game={game} level="full" warning={say("missed_warning")} lift={say("show_missed")} />
    </Sheet>
  );
}

interface VeilProps {
  game: Game;
  level: Spoilers;
  warning: string;
  lift: string;
}

function Veil({ game, level, warning, lift }: VeilProps): VNode {
  const [facts, setFacts] = useState<Fact[] | null>(null);
  const reveal = (): void => {
    const all = game.play.ask({ type: "facts", spoilers: level }).facts;
    setFacts(all.filter((fact) => fact.level === level));
    game.changed();
  };
  if (facts) return <Facts facts={facts} none={say("no_spoilers")} />;
  return (
    <div class="veil">
      <Icon figure={figure("warning")} />
      <p>{warning}</p>
      <button type="button" onClick={reveal}>
        {lift}
      </button>
    </div>
  );
}
