// The only part of the page that asks the core for spoilers.
// It asks only after the player accepts a warning.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { Fact, Spoilers } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Facts } from "./facts.tsx";

export function Hints({ game }: { game: Game }): VNode {
  return (
    <SpoilerGate
      game={game}
      level="hint"
      warning={say("hints_warning")}
      showLabel={say("show_hints")}
    />
  );
}

/** Shows what the player missed. It is offered only once the run is over. */
export function MissedPanel({ game }: { game: Game }): VNode {
  return (
    <Panel game={game} title={say("missed")} name="missed">
      <SpoilerGate
        game={game}
        level="full"
        warning={say("missed_warning")}
        showLabel={say("show_missed")}
      />
    </Panel>
  );
}

interface SpoilerGateProps {
  game: Game;
  level: Spoilers;
  warning: string;
  showLabel: string;
}

function SpoilerGate({ game, level, warning, showLabel }: SpoilerGateProps): VNode {
  const [facts, setFacts] = useState<Fact[] | null>(null);
  const reveal = (): void => {
    const all = game.play.query({ type: "facts", spoilers: level }).facts;
    setFacts(all.filter((fact) => fact.level === level));
    game.changed();
  };
  if (facts) return <Facts facts={facts} none={say("no_spoilers")} />;
  return (
    <div class="spoiler-gate">
      <Icon figure={figure("warning")} />
      <p>{warning}</p>
      <button type="button" onClick={reveal}>
        {showLabel}
      </button>
    </div>
  );
}
