import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { Ending, PastRunView } from "../../core/api.ts";
import { shortProgress } from "../../core/snapshot.ts";
import { say } from "../../page-content.ts";
import { Stats } from "../character/stats.tsx";
import { HousePicture } from "../house/house-picture.tsx";
import { DungeonButtons } from "../menu/dungeon-menu-panel.tsx";
import { useOrigin } from "../new-run/use-origin.ts";
import { drawResultPicture, settingText } from "../sharing/result-picture.ts";
import { ShareButton } from "../sharing/share-button.tsx";
import { swornVowsText } from "../vows/vows-chip.tsx";
import { ActionButton } from "../widgets/action-button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Seed } from "../widgets/seed.tsx";
import { Earned } from "./earned.tsx";
import { FinalMap } from "./final-map.tsx";
import { LastBlowCard } from "./last-blow-card.tsx";
import { VictoryPicture } from "./victory-picture.tsx";

/**
 * Taps are ignored for long enough to see the last blow, and for a player who was fighting to stop.
 */
const INPUT_DELAY_MS = 900;
const BLOW_MS = 400;

/** The last screen of a run, whether it was won, lost or abandoned. */
export function EndingPanel({ game, ending }: { game: Game; ending: Ending }): VNode {
  const { view } = game;
  const { phase, depth, turn, seed, place, artifacts, actions, house, map, player } = view;
  const title = phase === "won" ? say("won") : titleOfLoss(ending);
  const progress = shortProgress(view);
  const stats: [string, number | string][] = [
    progress ? [say("ending_cave"), say("cave_of", progress)] : [say("ending_depth"), depth],
    [say("kills"), ending.kills],
    [say("ending_turns"), turn],
  ];
  const origin = useOrigin(game);
  const records = useMemo(() => recordsText(game), [view]);
  const { vows } = useMemo(() => game.play.query({ type: "vows" }), [game.view]);
  const sworn = vows.filter((vow) => vow.sworn);
  const { dungeon } = game.launch;
  const entry = useMemo(() => historyEntry(game), [view]);
  const result = entry?.share ?? unrecordedResult(game, ending, origin?.name ?? "");
  const route = entry?.keepsake?.route ?? [];
  const deeper = actions.find(({ action }) => action.type === "go_deeper");
  const [earliest, next] = game.play.recent.turns;
  const again = (
    <>
      {deeper && (
        <ActionButton game={game} action={deeper.action} shortcut="G" primary>
          {say("go_deeper")}
        </ActionButton>
      )}
      <button
        type="button"
        class={deeper ? undefined : "primary"}
        aria-keyshortcuts="N"
        onClick={() => game.openPanel({ type: "new_run", isAfterEnding: true })}
      >
        {say("new_run")}
      </button>
      <div class="ending-links">
        <button
          type="button"
          aria-keyshortcuts="M"
          onClick={() => game.openPanel({ type: "missed" })}
        >
          {say("missed")}
        </button>
        <button
          type="button"
          aria-keyshortcuts="Escape"
          onClick={() => game.openPanel({ type: "menu" })}
        >
          {say("menu")}
        </button>
        <ShareButton
          game={game}
          text={result}
          run={{ ...view, vows: sworn.map(({ id }) => id) }}
          drawPicture={() => drawResultPicture({ view, origin, title, route })}
        />
      </div>
    </>
  );
  return (
    <Panel
      game={game}
      title={title}
      kind="page"
      name={`ending ${phase}`}
      ignoreTapsMs={INPUT_DELAY_MS}
      footer={dungeon ? <DungeonButtons game={game} dungeon={dungeon} /> : again}
    >
      <div class="ending-summary">
        {phase === "won" && <VictoryPicture icon={player.figure.icon} />}
        <h2>{title}</h2>
        <p class="quiet">{phase === "won" && !dungeon ? ending.cause : place.name}</p>
        {!dungeon && <Earned game={game} />}
        {ending.blow ? (
          <LastBlowCard ending={ending} blow={ending.blow} />
        ) : (
          <p class="cause">{phase === "won" && !dungeon ? say("epilogue") : ending.cause}</p>
        )}
        {ending.blow && earliest && next && (
          <button
            type="button"
            class="replay-button"
            aria-keyshortcuts="R"
            onClick={() => game.showReplay(earliest)}
          >
            {say("replay")}
          </button>
        )}
      </div>
      <div class="ending-details">
        <div class="pictures">
          {phase === "dead" && !place.indoors && (
            <FinalMap cave={{ map, network: place.network, end: player }} waitMs={BLOW_MS} />
          )}
          {house && <HousePicture house={house} />}
        </div>
        <Stats counts={stats} />
        <div class="final-artifacts">
          {artifacts.map((card) => (
            <span key={card.id} role="img" aria-label={card.name}>
              <Icon figure={card.figure} />
            </span>
          ))}
        </div>
        {deeper && vows.length > 0 && <small>{say("after_a_win")}</small>}
        {sworn.length > 0 && <p class="quiet">{swornVowsText(sworn)}</p>}
        {!dungeon && (
          <p class="quiet">
            <Seed seed={seed} />
            <br />
            {records}
          </p>
        )}
      </div>
    </Panel>
  );
}

function titleOfLoss({ blow, won }: Ending): string {
  if (!blow) return say("gave_up");
  return won ? say("died_a_winner") : say("died");
}

/** A short descent is set beside other short descents. */
function recordsText({ view, play, saves }: Game): string | null {
  const records = view.short ? play.query({ type: "character" }).short_records : saves.records();
  if (records.runs === 0) return null;
  return view.short ? say("short_records", { ...records }) : say("records", { ...records });
}

/** A practice run or an unsaved one has no entry in the history. */
function historyEntry({ saves, view }: Game): PastRunView | undefined {
  const { seed, depth, practice } = view;
  const runs = saves.history();
  const latest = typeof runs === "string" || practice || saves.saveError ? undefined : runs[0];
  return latest?.seed === seed && latest.depth === depth ? latest : undefined;
}

function unrecordedResult({ view }: Game, { cause }: Ending, origin: string): string {
  const { seed, depth, practice } = view;
  const blanks = { seed, origin, setting: settingText(view), depth, cause };
  return practice ? say("share_practice", blanks) : say("share_unkept", blanks);
}
