import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import type { Visit } from "../game/link.ts";
import { say } from "../page-content.ts";
import { menuPage } from "./menu-pages.tsx";
import { Sheet } from "./sheet.tsx";

interface Props {
  game: Game;
  visit: Visit;
}

export function VisitButtons({ game, visit }: Props): VNode {
  return (
    <div class="pair">
      <button type="button" aria-keyshortcuts="N" onClick={() => game.runs.start(visit.begin)}>
        {say("play_again")}
      </button>
      <button type="button" class="primary" aria-keyshortcuts="B" onClick={visit.way.take}>
        {visit.way.label}
      </button>
    </div>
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

/** A drawn dungeon has no seeds, records or profiles. With no `visit`, it is the tutorial. */
export function VisitMenu({ game, visit }: { game: Game; visit: Visit | undefined }): VNode {
  const page = menuPage(game);
  if (page) return page;
  const inWords = game.transcript !== null;
  return (
    <Sheet game={game} title={visit?.name ?? say("tutorial")} name="menu">
      <div class="pair">
        <button type="button" aria-keyshortcuts="H" onClick={() => game.open({ type: "help" })}>
          {say("how_to_play")}
        </button>
        <button type="button" aria-keyshortcuts="T" onClick={() => game.playInWords(!inWords)}>
          {inWords ? say("to_the_map") : say("text_mode")}
        </button>
      </div>
      <button
        type="button"
        aria-keyshortcuts="S"
        onClick={() => game.open({ type: "menu", page: "settings" })}
      >
        {say("settings_long")}
      </button>
      {visit ? <VisitButtons game={game} visit={visit} /> : <TutorialButtons game={game} />}
      <small>{say("credits")}</small>
    </Sheet>
  );
}
