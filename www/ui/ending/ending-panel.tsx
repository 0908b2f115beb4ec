import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { Ending } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Stats } from "../character/stats.tsx";
import { HousePicture } from "../house/house-picture.tsx";
import { DungeonButtons } from "../menu/dungeon-menu-panel.tsx";
import { GentleSwitch } from "../menu/gentle-switch.tsx";
import { ShareButton } from "../sharing/share-button.tsx";
import { swornVowsText } from "../vows/vows-chip.tsx";
import { ActionButton } from "../widgets/action-button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Seed } from "../widgets/seed.tsx";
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
  const { phase, depth, turn, seed, gentle, place, artifacts, actions, house, map, player } =
    game.view;
  const title = phase === "won" ? say("won") : titleOfLoss(ending);
  const stats: [string, number][] = [
    [say("ending_depth"), depth],
    [say("kills"), ending.kills],
    [say("ending_turns"), turn],
  ];
  const records = game.saves.records();
  const { vows } = useMemo(() => game.play.query({ type: "vows" }), [game.view]);
  const sworn = vows.filter((vow) => vow.sworn);
  const { dungeon } = game.launch;
  const result = useMemo(() => shareText(game, ending), [game.view]);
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
        onClick={() => game.runs.startNext(() => game.runs.createRun())}
      >
        {sworn.length > 0 ? say("new_run_unsworn") : say("new_run")}
      </button>
      {(sworn.length > 0 || (phase === "won" && vows.length > 0)) && (
        <button
          type="button"
          aria-keyshortcuts="V"
          onClick={() => game.openPanel({ type: "menu", page: "vows" })}
        >
          {say("vows")}
        </button>
      )}
      {phase === "dead" && <GentleSwitch game={game} />}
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
          run={{ seed, gentle, vows: sworn.map(({ id }) => id) }}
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
            {records.runs > 0 && say("records", { ...records })}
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

/** Uses the history's text for sharing. A practice run or an unsaved one has no entry there. */
function shareText({ saves, view }: Game, { cause }: Ending): string {
  const { seed, depth, practice, gentle } = view;
  const runs = saves.history();
  const latest = typeof runs === "string" || practice || saves.saveError ? undefined : runs[0];
  if (latest?.seed === seed && latest.depth === depth) return latest.share;
  const setting = gentle ? say("gentle") : say("standard");
  return say(practice ? "share_practice" : "share_unkept", { seed, setting, depth, cause });
}
