import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Ending } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { swornWords } from "../hud/vows.tsx";
import { say } from "../page-content.ts";
import { Daybreak } from "./daybreak.tsx";
import { Tallies } from "./entries.tsx";
import { FinalMap } from "./final-map.tsx";
import { HousePicture } from "./house-picture.tsx";
import { BlowCard } from "./last-blow.tsx";
import { Seed } from "./seed.tsx";
import { Share } from "./share.tsx";
import { Deed, Sheet } from "./sheet.tsx";
import { VisitButtons } from "./visit.tsx";

/** Long enough to see the last blow, and for a thumb still fighting to stop. */
const MOURNING_MS = 900;
const BLOW_MS = 400;

export function LastScreen({ game, ending }: { game: Game; ending: Ending }): VNode {
  const { phase, depth, turn, seed, place, artifacts, actions, house, map, player } = game.view;
  const title = phase === "won" ? say("won") : titleOfLoss(ending);
  const tallies: [string, number][] = [
    [say("ending_depth"), depth],
    [say("kills"), ending.kills],
    [say("ending_turns"), turn],
  ];
  const records = game.saves.records();
  const { vows } = useMemo(() => game.play.ask({ type: "vows" }), [game.view]);
  const sworn = vows.filter((vow) => vow.sworn);
  const { visit } = game.doorway;
  const result = useMemo(() => resultOf(game, ending), [game.view]);
  const deeper = actions.find(({ action }) => action.type === "go_deeper");
  const again = (
    <>
      {deeper && (
        <Deed game={game} action={deeper.action} shortcut="G" primary>
          {say("go_deeper")}
        </Deed>
      )}
      <button
        type="button"
        class={deeper ? undefined : "primary"}
        aria-keyshortcuts="N"
        onClick={() => game.runs.startNext(() => game.runs.fresh())}
      >
        {sworn.length > 0 ? say("new_run_unsworn") : say("new_run")}
      </button>
      {(sworn.length > 0 || (phase === "won" && vows.length > 0)) && (
        <button
          type="button"
          aria-keyshortcuts="V"
          onClick={() => game.open({ type: "menu", page: "vows" })}
        >
          {say("vows")}
        </button>
      )}
      <div class="afterwards">
        <button type="button" aria-keyshortcuts="M" onClick={() => game.open({ type: "missed" })}>
          {say("missed")}
        </button>
        <button
          type="button"
          aria-keyshortcuts="Escape"
          onClick={() => game.open({ type: "menu" })}
        >
          {say("menu")}
        </button>
        <Share game={game} text={result} seed={seed} vows={sworn.map(({ id }) => id)} />
      </div>
    </>
  );
  return (
    <Sheet
      game={game}
      title={title}
      kind="page"
      name={`ending ${phase}`}
      deafMs={MOURNING_MS}
      footer={visit ? <VisitButtons game={game} visit={visit} /> : again}
    >
      <div class="fate">
        {phase === "won" && <Daybreak />}
        <h2>{title}</h2>
        <p class="quiet">{phase === "won" && !visit ? ending.cause : place.name}</p>
        {ending.blow ? (
          <BlowCard ending={ending} blow={ending.blow} />
        ) : (
          <p class="cause">{phase === "won" && !visit ? say("epilogue") : ending.cause}</p>
        )}
      </div>
      <div class="remains">
        <div class="pictures">
          {phase === "dead" && !place.indoors && (
            <FinalMap cave={{ map, network: place.network, end: player }} waitMs={BLOW_MS} />
          )}
          {house && <HousePicture house={house} />}
        </div>
        <Tallies counts={tallies} />
        <div class="keepsakes">
          {artifacts.map((card) => (
            <span key={card.id} role="img" aria-label={card.name}>
              <Icon figure={card.figure} />
            </span>
          ))}
        </div>
        {deeper && vows.length > 0 && <small>{say("after_a_win")}</small>}
        {sworn.length > 0 && <p class="quiet">{swornWords(sworn)}</p>}
        {!visit && (
          <p class="quiet">
            <Seed seed={seed} />
            <br />
            {records.runs > 0 && say("records", { ...records })}
          </p>
        )}
      </div>
    </Sheet>
  );
}

function titleOfLoss({ blow, won }: Ending): string {
  if (!blow) return say("gave_up");
  return won ? say("died_a_winner") : say("died");
}

/** The history's own words, unless it lacks this run: a practice run, or one that was not saved. */
function resultOf({ saves, view }: Game, { cause }: Ending): string {
  const { seed, depth, practice } = view;
  const runs = saves.history();
  const latest = typeof runs === "string" || practice || saves.trouble ? undefined : runs[0];
  if (latest?.seed === seed && latest.depth === depth) return latest.share;
  return say(practice ? "share_practice" : "share_unkept", { seed, depth, cause });
}
