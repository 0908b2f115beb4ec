import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { KeepsakeView, PastRunView } from "../core.ts";
import type { Game } from "../game/game.ts";
import { figure, say } from "../page-content.ts";
import { Plate } from "./entries.tsx";
import { FinalMap } from "./final-map.tsx";
import { Seed } from "./seed.tsx";
import { Share } from "./share.tsx";
import { Sheet } from "./sheet.tsx";

/** The profile's finished runs, and the story of the one that is picked. */
export function History({ game, index }: { game: Game; index: number | null }): VNode {
  const runs = useMemo(() => game.saves.history(), [game]);
  const asked = index === null || typeof runs === "string" ? null : runs[index];
  const [picked, pick] = useState(asked ?? null);
  if (picked) return <PastRun game={game} run={picked} onBack={() => pick(null)} />;
  return (
    <Sheet game={game} title={say("history")} name="history">
      {asked === undefined && <p role="alert">{say("no_such_run", { count: runs.length })}</p>}
      {runs.length === 0 && <p class="quiet">{say("no_history")}</p>}
      {typeof runs === "string" ? (
        <p>{runs}</p>
      ) : (
        runs.map((run, index) => (
          <button type="button" key={index} class="stop" onClick={() => pick(run)}>
            <Summary run={run} />
          </button>
        ))
      )}
    </Sheet>
  );
}

function Summary({ run }: { run: PastRunView }): VNode {
  const { won, date, daily, summary } = run;
  const kind = daily && (daily === "first" ? say("daily_first") : say("daily_again"));
  return (
    <Plate figure={won ? figure("victory") : figure("death")} name={date} aside={kind ?? ""}>
      <small>{summary}</small>
    </Plate>
  );
}

function PastRun({ game, run, onBack }: { game: Game; run: PastRunView; onBack(): void }): VNode {
  const { keepsake, seed, share } = run;
  const footer = (
    <>
      <Share game={game} text={share} seed={seed} vows={run.vows} />
      <button type="button" onClick={onBack}>
        {say("back")}
      </button>
    </>
  );
  return (
    <Sheet game={game} title={say("history")} name="history" footer={footer} onBack={onBack}>
      <Summary run={run} />
      <p class="quiet">
        <Seed seed={seed} />
      </p>
      {keepsake ? <Keepsake keepsake={keepsake} /> : <p class="quiet">{say("no_keepsake")}</p>}
    </Sheet>
  );
}

function Keepsake({ keepsake }: { keepsake: KeepsakeView }): VNode {
  return (
    <>
      <FinalMap cave={keepsake} />
      {keepsake.story.length > 0 && <h3>{say("story")}</h3>}
      <ol class="story">
        {keepsake.story.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </>
  );
}
