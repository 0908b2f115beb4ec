import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { DrawnDungeon } from "../../controller/launch-options.ts";
import { say } from "../../page-content.ts";
import { Panel } from "../widgets/panel.tsx";
import { GentleSwitch } from "./gentle-switch.tsx";
import { menuPage } from "./menu-pages.tsx";

interface Props {
  game: Game;
  dungeon: DrawnDungeon;
}

export function DungeonButtons({ game, dungeon }: Props): VNode {
  return (
    <div class="pair">
      <button
        type="button"
        aria-keyshortcuts="N"
        onClick={() => game.runs.start(dungeon.createRun)}
      >
        {say("play_again")}
      </button>
      <button type="button" class="primary" aria-keyshortcuts="B" onClick={dungeon.exit.go}>
        {dungeon.exit.label}
      </button>
    </div>
  );
}

/** The ways to a run that a newcomer's title leaves out, to keep to three buttons. */
function WaysIn({ game }: { game: Game }): VNode {
  return (
    <>
      <div class="pair">
        <button
          type="button"
          aria-keyshortcuts="D"
          onClick={() => game.openPanel({ type: "daily" })}
        >
          {say("daily")}
        </button>
        <button
          type="button"
          aria-keyshortcuts="I"
          onClick={() => game.openPanel({ type: "menu", page: "import" })}
        >
          {say("import")}
        </button>
      </div>
      <GentleSwitch game={game} />
    </>
  );
}

function TutorialButtons({ game }: { game: Game }): VNode {
  return (
    <div class="pair">
      <button type="button" aria-keyshortcuts="N" onClick={() => game.runs.startTutorial()}>
        {say("start_again")}
      </button>
      <button
        type="button"
        class="primary"
        aria-keyshortcuts="B"
        onClick={() => game.runs.endTutorial()}
      >
        {say("skip_tutorial")}
      </button>
    </div>
  );
}

/**
 * The shorter menu of a drawn dungeon, or with no `dungeon`, of the tutorial.
 * Neither has seeds or records.
 */
export function DungeonMenuPanel({
  game,
  dungeon,
}: {
  game: Game;
  dungeon: DrawnDungeon | undefined;
}): VNode {
  const page = menuPage(game);
  if (page) return page;
  const isTextMode = game.transcript !== null;
  return (
    <Panel game={game} title={dungeon?.name ?? say("tutorial")} name="menu">
      <div class="pair">
        <button
          type="button"
          aria-keyshortcuts="H"
          onClick={() => game.openPanel({ type: "help" })}
        >
          {say("how_to_play")}
        </button>
        <button type="button" aria-keyshortcuts="T" onClick={() => game.setTextMode(!isTextMode)}>
          {isTextMode ? say("to_the_map") : say("text_mode")}
        </button>
      </div>
      <button
        type="button"
        aria-keyshortcuts="S"
        onClick={() => game.openPanel({ type: "menu", page: "settings" })}
      >
        {say("settings_long")}
      </button>
      {!dungeon && <WaysIn game={game} />}
      {dungeon ? <DungeonButtons game={game} dungeon={dungeon} /> : <TutorialButtons game={game} />}
      <small>{say("credits")}</small>
    </Panel>
  );
}
