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
      <button type="button" aria-keyshortcuts="N" onClick={() => game.startRun(visit.begin)}>
        {say("play_again")}
      </button>
      <button type="button" class="primary" aria-keyshortcuts="B" onClick={visit.way.take}>
        {visit.way.label}
      </button>
    </div>
  );
}

/** A drawn dungeon has no seeds, records or profiles. */
export function VisitMenu({ game, visit }: Props): VNode {
  const page = menuPage(game);
  if (page) return page;
  const inWords = game.transcript !== null;
  return (
    <Sheet game={game} title={visit.name} name="menu">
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
      <VisitButtons game={game} visit={visit} />
      <small>{say("credits")}</small>
    </Sheet>
  );
}
