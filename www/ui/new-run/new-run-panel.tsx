import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { EXACT_TEXT } from "../../browser/exact-text.ts";
import type { Game } from "../../controller/game.ts";
import { runFromLink } from "../../controller/links.ts";
import {
  lastChoice,
  newOrigins,
  noteOriginsOffered,
  type RunChoice,
  rememberChoice,
} from "../../controller/run-choice.ts";
import type { OriginView, Run, VowView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { GentleSwitch } from "../menu/gentle-switch.tsx";
import { Panel } from "../widgets/panel.tsx";
import { OriginPicker } from "./origin-picker.tsx";
import { VowPicker } from "./vow-picker.tsx";

interface NewRunProps {
  game: Game;
  isAfterEnding: boolean;
}

/** Sets up a run. It opens on the last choice, so that the same again is one tap. */
export function NewRunPanel({ game, isAfterEnding }: NewRunProps): VNode {
  const { play, runs, saves } = game;
  const { origins } = useMemo(() => play.query({ type: "origins" }), [game]);
  const { vows } = useMemo(() => play.query({ type: "vows" }), [game]);
  const [choice, setChoice] = useState(() => stillOpen(lastChoice(saves), origins, vows));
  const [seed, setSeed] = useState("");
  const change = (part: Partial<RunChoice>): void => setChoice({ ...choice, ...part });
  const origin = origins.find(({ id }) => id === choice.origin) ?? origins[0];
  const isShut = Boolean(origin?.needs);

  const begin = (): void => {
    if (isShut) return;
    rememberChoice(saves, choice);
    noteOriginsOffered(saves, origins);
    const create = (): Run =>
      runFromLink({ ...choice, seed, depth: null, gentle: runs.isNextGentle });
    if (isAfterEnding) runs.startNext(create);
    else runs.start(create);
  };
  const length = (short: boolean, name: string, text: string, key: string): VNode => (
    <button
      type="button"
      aria-pressed={choice.short === short}
      aria-keyshortcuts={key}
      onClick={() => change({ short })}
    >
      {name} <small>{text}</small>
    </button>
  );
  const footer = (
    <button type="button" class="primary" aria-keyshortcuts="N G" disabled={isShut} onClick={begin}>
      {isShut ? say("origin_shut") : say("begin_as", { name: origin?.name ?? "" })}
    </button>
  );
  return (
    <Panel game={game} title={say("new_run")} name="new-run" footer={footer}>
      <OriginPicker
        origins={origins}
        shown={origin}
        fresh={newOrigins(saves, origins)}
        onPick={(id) => change({ origin: id })}
      />
      <div class="run-options">
        <div class="pair lengths">
          {length(false, say("full_descent"), say("full_descent_text"), "F")}
          {length(true, say("short_descent"), say("short_descent_text"), "S")}
        </div>
        <GentleSwitch game={game} />
        <VowPicker vows={vows} chosen={choice.vows} onChange={(ids) => change({ vows: ids })} />
        <input
          type="text"
          value={seed}
          placeholder={say("seed_optional")}
          aria-label={say("seed_optional")}
          enterkeyhint="go"
          {...EXACT_TEXT}
          onInput={(event) => setSeed(event.currentTarget.value)}
          onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && begin()}
        />
      </div>
    </Panel>
  );
}

/** Drops what is no longer on offer, such as the vows of a link, which last only for its run. */
function stillOpen(choice: RunChoice, origins: OriginView[], vows: VowView[]): RunChoice {
  return {
    ...choice,
    origin: origins.find(({ id, needs }) => id === choice.origin && !needs)?.id ?? null,
    vows: choice.vows.filter((chosen) => vows.some(({ id }) => id === chosen)),
  };
}
