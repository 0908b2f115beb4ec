import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { KeepsakeView, PastRunView } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { FinalMap } from "../ending/final-map.tsx";
import { useOrigin } from "../new-run/use-origin.ts";
import { ShareButton } from "../sharing/share-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Seed } from "../widgets/seed.tsx";

/** Lists the profile's finished runs, or shows the story of the one that is picked. */
export function HistoryPanel({ game, index }: { game: Game; index: number | null }): VNode {
  const runs = useMemo(() => game.saves.history(), [game]);
  const asked = index === null || typeof runs === "string" ? null : runs[index];
  const [picked, pick] = useState(asked ?? null);
  if (picked) return <PastRun game={game} run={picked} onBack={() => pick(null)} />;
  return (
    <Panel game={game} title={say("history")} name="history">
      {asked === undefined && <p role="alert">{say("no_such_run", { count: runs.length })}</p>}
      {runs.length === 0 && <p class="quiet">{say("no_history")}</p>}
      {typeof runs === "string" ? (
        <p>{runs}</p>
      ) : (
        runs.map((run, index) => (
          <button type="button" key={index} class="option" onClick={() => pick(run)}>
            <Summary game={game} run={run} />
          </button>
        ))
      )}
    </Panel>
  );
}

function Summary({ game, run }: { game: Game; run: PastRunView }): VNode {
  const { won, date, daily, gentle, short, summary } = run;
  const origin = useOrigin(game, run.origin);
  const kind = daily && (daily === "first" ? say("daily_first") : say("daily_again"));
  const aside = [kind, origin?.name, short && say("short_descent"), gentle && say("gentle")]
    .filter(Boolean)
    .join(" · ");
  return (
    <InfoRow figure={won ? figure("victory") : figure("death")} name={date} aside={aside}>
      <small>{summary}</small>
    </InfoRow>
  );
}

function PastRun({ game, run, onBack }: { game: Game; run: PastRunView; onBack(): void }): VNode {
  const { keepsake, seed, share } = run;
  const footer = (
    <>
      <ShareButton game={game} text={share} run={run} />
      <button type="button" onClick={onBack}>
        {say("back")}
      </button>
    </>
  );
  return (
    <Panel game={game} title={say("history")} name="history" footer={footer} onBack={onBack}>
      <Summary game={game} run={run} />
      <p class="quiet">
        <Seed seed={seed} />
      </p>
      {keepsake ? <Keepsake keepsake={keepsake} /> : <p class="quiet">{say("no_keepsake")}</p>}
    </Panel>
  );
}

function Keepsake({ keepsake }: { keepsake: KeepsakeView }): VNode {
  return (
    <>
      <FinalMap cave={keepsake} />
      {keepsake.route.length > 0 && <p class="quiet">{keepsake.route.join(" → ")}</p>}
      {keepsake.story.length > 0 && <h3>{say("story")}</h3>}
      <ol class="story">
        {keepsake.story.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </>
  );
}
