import type { VNode } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Game } from "./game/game.ts";
import { Table } from "./hud/table.tsx";
import { say } from "./page-content.ts";
import { currentPanel } from "./panels/current-panel.tsx";
import { TextMode } from "./text/text-mode.tsx";

export function Screen({ game }: { game: Game }): VNode {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    game.onChange = refresh;
  }, [game]);

  const { view, play, transcript } = game;
  const panel = currentPanel(game);
  const skip = (event: Event): void => {
    event.preventDefault();
    game.playInWords(true);
  };
  return (
    <div
      class="hollowpack"
      data-phase={view.phase}
      data-turn={view.turn}
      data-depth={view.depth}
      data-indoors={view.place.indoors}
      data-travelling={play.travelling}
      data-mirrored={game.saves.setting("mirrored") === "yes"}
      onPointerDownCapture={() => game.interrupt()}
    >
      {!transcript && (
        <a class="button skip" href="?mode=text" onClick={skip}>
          {say("skip_to_text")}
        </a>
      )}
      {transcript ? (
        <TextMode game={game} transcript={transcript} covered={panel !== null} />
      ) : (
        <Table game={game} covered={panel !== null} />
      )}
      {panel}
    </div>
  );
}
