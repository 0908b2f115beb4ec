import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useReducer } from "preact/hooks";
import { useBack } from "./browser/back-button.ts";
import type { Game } from "./game/game.ts";
import { Table } from "./hud/table.tsx";
import { Title } from "./hud/title.tsx";
import type { Latecomers } from "./latecomers.ts";
import { say } from "./page-content.ts";
import { TextMode } from "./text/text-mode.tsx";

interface ScreenProps {
  game: Game;
  late: Latecomers;
  onShown(): void;
}

export function Screen({ game, late, onShown }: ScreenProps): VNode {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    game.onChange = refresh;
    late.onArrival = () => {
      game.stage.redraw();
      refresh();
    };
  }, [game, late]);
  useLayoutEffect(onShown);
  useErrorBoundary((error) => game.crash(error));

  const { view, play, transcript } = game;
  const panel = late.currentPanel?.(game) ?? null;
  const awaited = late.isAwaitedBy(game);
  const covered = panel !== null || awaited;
  // A screen reader presses a button with neither a touch nor a key.
  useLayoutEffect(() => {
    if (awaited) void late.fetchPanels();
  }, [awaited, late]);
  useBack(!covered && (game.aim || play.doubt) ? () => game.cancel() : null);
  // The bars read the core, which cannot be trusted after a fault.
  if (game.crashed)
    return (
      <div class="hollowpack">{panel ?? (late.lost && <CannotLoad game={game} late={late} />)}</div>
    );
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
      aria-busy={awaited && !late.lost}
      data-mirrored={game.saves.setting("mirrored") === "yes"}
      onPointerDownCapture={() => game.interrupt()}
    >
      {!transcript && (
        <a class="button skip" href="?mode=text" onClick={skip}>
          {say("skip_to_text")}
        </a>
      )}
      {transcript ? (
        <TextMode game={game} transcript={transcript} covered={covered} />
      ) : (
        <Table game={game} covered={covered} />
      )}
      {game.runs.atTitle && <Title game={game} covered={covered} />}
      {panel}
      {awaited && late.lost && <CannotLoad game={game} late={late} />}
    </div>
  );
}

/** Stands in for a panel that did not arrive. The run is saved, so a reload loses nothing. */
function CannotLoad({ game, late }: Omit<ScreenProps, "onShown">): VNode {
  const close = game.panel && !game.crashed ? () => game.open(null) : null;
  useBack(close);
  return (
    <div class="overlay">
      <div class="scrim" />
      <section class="sheet" role="alert">
        <header>
          <h2>{say("title")}</h2>
        </header>
        <p class="contents">{say("cannot_load_panel")}</p>
        <footer>
          <button type="button" class="primary" onClick={() => late.fetchPanels()}>
            {say("try_again")}
          </button>
          <button type="button" onClick={() => location.reload()}>
            {say("reload")}
          </button>
          {close && (
            <button type="button" onClick={close}>
              {say("close")}
            </button>
          )}
        </footer>
      </section>
    </div>
  );
}
