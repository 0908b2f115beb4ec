import type { VNode } from "preact";
import { isInstalled } from "../../browser/platform.ts";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { SetupButton } from "../new-run/setup-button.tsx";
import { Prompt } from "../widgets/prompt.tsx";
import { Seed } from "../widgets/seed.tsx";

/** Two rows of dripstone, the far one first, hanging from the top of a grid of 400 by 100. */
const ROOF = [
  "M0 0v36l9 7 9 40 10-45 14-6 7 28 9-31 20-5 8 22 9-24 26-6 6 15 8-17 34-3 7 18 8-19 30-1 6 12 7-11 32 3 8 21 8-18 24 4 8 33 10-28 15 6 7 19 8-14 12 7 9 52 11-46 11 7V0z",
  "M0 0v30l5 38 9-40 17-7 6 25 8-28 28-6 6 17 7-19 44-4 5 11 7-12 66-1 5 9 6-9 56 3 7 16 7-14 38 5 7 26 9-22 24 7 8 41 10-35 15 6V0z",
];

/**
 * The title lies over the first cave in place of the bars, so a tap on the map is already a move.
 */
export function TitleScreen({ game, covered }: { game: Game; covered: boolean }): VNode {
  const records = game.saves.records();
  const { tutorial, unstarted } = game.runs;
  const maySaveBeElsewhere = tutorial !== null && isInstalled();
  const toImport = (): void => game.openPanel({ type: "menu", page: "import" });
  return (
    <div class="title" inert={covered}>
      <svg class="roof" aria-hidden="true">
        <pattern
          id="dripstone"
          width="400"
          height="100%"
          viewBox="0 0 400 100"
          patternUnits="userSpaceOnUse"
          preserveAspectRatio="none"
        >
          {ROOF.map((outline) => (
            <path key={outline} d={outline} />
          ))}
        </pattern>
        <rect width="100%" height="100%" fill="url(#dripstone)" />
      </svg>
      <header>
        <h1>{say("title")}</h1>
        <p>{say("tagline")}</p>
      </header>
      <footer>
        <Prompt game={game} />
        {maySaveBeElsewhere && (
          <>
            <p class="notice">{say("installed_empty")}</p>
            <button type="button" onClick={toImport}>
              {say("bring_my_game")}
            </button>
          </>
        )}
        {unstarted?.link && (
          <p class="quiet">
            <Seed seed={game.view.seed} />
          </p>
        )}
        {records.runs > 0 && <p class="quiet">{say("records", { ...records })}</p>}
        <button
          type="button"
          class="primary"
          aria-keyshortcuts="Enter Space"
          onClick={() => game.runs.leaveTitle()}
        >
          {say("begin")}
        </button>
        {!tutorial && <SetupButton game={game} />}
        <div class="pair">
          {tutorial && !maySaveBeElsewhere && (
            <button type="button" onClick={() => game.runs.endTutorial()}>
              {say("skip_tutorial")}
            </button>
          )}
          {!tutorial && (
            <button type="button" onClick={() => game.openPanel({ type: "daily" })}>
              {say("daily")}
            </button>
          )}
          <button
            type="button"
            aria-keyshortcuts="Escape"
            onClick={() => game.openPanel({ type: "menu" })}
          >
            {say("menu")}
          </button>
        </div>
      </footer>
    </div>
  );
}
