import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { errorCode, errorMessage } from "../core/errors.ts";
import { type Chart, chart } from "./core.ts";
import { MazeViews } from "./maze-views.tsx";
import { type MazeOptions, OptionsForm, optionsFromUrl, putOptionsInUrl } from "./options.tsx";

/** Returns the maze's chart, or the core's reason for refusing the options. */
function chartOrError({ seed, rooms }: MazeOptions): Chart | string {
  try {
    return chart(seed, rooms);
  } catch (error) {
    if (errorCode(error) === null) throw error;
    return errorMessage(error);
  }
}

/** The whole page: the options, the switch between the two views, and the chosen view. */
export function Tester(): VNode {
  const [options, setOptions] = useState(optionsFromUrl);
  const [walking, setWalking] = useState(false);
  const result = useMemo(() => chartOrError(options), [options]);
  const changeOptions = (next: MazeOptions): void => {
    putOptionsInUrl(next);
    setOptions(next);
  };

  const body = (): VNode => {
    if (typeof result === "string") return <p role="alert">{result}</p>;
    return (
      <MazeViews key={JSON.stringify(options)} options={options} chart={result} walking={walking} />
    );
  };

  return (
    <div class="tester">
      <header>
        <h1>Maze tester</h1>
        <div class="modes">
          <button type="button" aria-pressed={!walking} onClick={() => setWalking(false)}>
            gen()
          </button>
          <button type="button" aria-pressed={walking} onClick={() => setWalking(true)}>
            Walk it
          </button>
        </div>
        <OptionsForm options={options} onOptions={changeOptions} />
      </header>
      {body()}
    </div>
  );
}
