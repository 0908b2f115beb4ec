import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useReducer } from "preact/hooks";
import { Console } from "./console/console.tsx";
import { say, symbol } from "./designer-content.ts";
import type { Desk } from "./desk.ts";
import { Dock } from "./dock/dock.tsx";
import { Verdict } from "./dock/verdict.tsx";
import { Mark } from "./mark.tsx";
import { CurrentPanel } from "./panels/current-panel.tsx";
import { exportToFile } from "./panels/transfer.tsx";
import { Trial } from "./trial.tsx";

export function Screen({ desk }: { desk: Desk }): VNode {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    desk.onChange = refresh;
  }, [desk]);

  const { board, library, panel, trial, terminal } = desk;
  const holdCanvas = useCallback(
    (holder: HTMLElement | null) => holder?.append(board.canvas),
    [board],
  );
  const rescue = (): unknown => exportToFile(desk, library.sheets, "sheets", "json");
  return (
    <>
      <div
        class="hollowpack designer"
        hidden={trial !== null}
        inert={trial !== null}
        data-settled={desk.isReviewed && !library.isBusy}
      >
        <div class="desk" inert={panel !== null}>
          <Heading desk={desk} />
          <div class="easel">
            <div class="board" role="img" aria-label={say("board")} ref={holdCanvas} />
            <div class="slips">
              {library.trouble && (
                <p class="slip trouble" role="alert">
                  <span>{library.trouble}</span>
                  <button type="button" onClick={rescue}>
                    {say("export")}
                  </button>
                  <button
                    type="button"
                    aria-label={say("export_all_text")}
                    onClick={() => desk.open({ type: "text", sheets: library.sheets })}
                  >
                    {say("text")}
                  </button>
                </p>
              )}
              <div role="status">{!panel && desk.notice && <p class="slip">{desk.notice}</p>}</div>
            </div>
            <Corners desk={desk} />
          </div>
          <div class="dock">
            <Verdict desk={desk} />
            {terminal.isOpen ? <Console terminal={terminal} /> : <Dock desk={desk} />}
          </div>
        </div>
        <CurrentPanel desk={desk} />
      </div>
      {trial && <Trial desk={desk} floors={trial} />}
    </>
  );
}

function Heading({ desk }: { desk: Desk }): VNode {
  const { sheet, floors, terminal } = desk;
  const opener = (type: "library" | "manifest" | "share", key: string): VNode => (
    <button
      type="button"
      class="bare"
      aria-label={say(type)}
      title={say(type)}
      aria-keyshortcuts={key}
      onClick={() => desk.open({ type })}
    >
      <Mark outline={symbol(type)} />
    </button>
  );
  const place = { dungeon: sheet.dungeon, floor: floors.indexOf(sheet) + 1, floors: floors.length };
  return (
    <header class="masthead">
      {opener("library", "L")}
      <button
        type="button"
        class="bare nameplate"
        aria-keyshortcuts="F"
        onClick={() => desk.open({ type: "floor" })}
      >
        <b>{sheet.name || say("nameless")}</b> <small>{say("floor_of", place)}</small>
      </button>
      <button
        type="button"
        class="bare"
        aria-label={say("console")}
        title={say("console")}
        aria-expanded={terminal.isOpen}
        aria-keyshortcuts={terminal.isOpen ? "C Escape" : "C @"}
        onClick={() => terminal.toggle()}
      >
        <Mark outline={symbol("console")} />
      </button>
      {opener("manifest", "M")}
      {opener("share", "S")}
    </header>
  );
}

function Corners({ desk }: { desk: Desk }): VNode {
  const { past, future } = desk.history;
  const round = (name: string, keys: string, disabled: boolean, press: () => void): VNode => (
    <button
      type="button"
      aria-label={say(name)}
      title={say(name)}
      aria-keyshortcuts={keys}
      disabled={disabled}
      onClick={press}
    >
      <Mark outline={symbol(name)} />
    </button>
  );
  return (
    <div class="corners">
      {round("fit", "0", false, () => desk.board.toggleFit())}
      {round("undo", "Control+Z", past.length === 0, () => desk.retrace("undo"))}
      {round("redo", "Control+Y Control+Shift+Z", future.length === 0, () => desk.retrace("redo"))}
    </div>
  );
}
