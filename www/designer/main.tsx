import "../ui/translation.ts";
import { render } from "preact";
import { makeRoomForKeyboard } from "../browser/soft-keyboard.ts";
import { checkBrowser } from "../browser/support.ts";
import { shieldDoubleTaps } from "../browser/tap-shield.ts";
import { listenForBack } from "../ui/hooks/use-back.ts";
import { listenToGestures } from "./board/gestures.ts";
import { Catalogue } from "./catalogue.ts";
import { Core } from "./core/core.ts";
import { say } from "./designer-content.ts";
import { Desk } from "./desk.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { Library } from "./library/library.ts";
import { Screen } from "./screen.tsx";

const root = document.getElementById("designer") ?? document.body;

async function start(): Promise<void> {
  const core = new Core();
  const [palette, library] = await Promise.all([core.palette(), Library.open()]);
  const desk = new Desk(core, new Catalogue(palette), library);
  listenForBack();
  root.replaceChildren();
  render(<Screen desk={desk} />, root);

  const { signal } = new AbortController();
  listenToGestures(desk, signal);
  listenToKeyboard(desk, signal);
  makeRoomForKeyboard(root, signal);
  shieldDoubleTaps(root, signal);
  addEventListener("focus", () => void library.refresh());
  // A phone may kill a hidden page without another event.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) library.writeJournal();
    void library.refresh();
  });
  addEventListener("pagehide", () => library.writeJournal());
  addEventListener("beforeunload", (event) => {
    if (library.hasUnsaved) event.preventDefault();
  });
}

function refuse(): void {
  root.replaceChildren();
  render(
    <div class="hollowpack vestibule">
      <p role="alert">{say("no_core")}</p>
    </div>,
    root,
  );
}

if (checkBrowser(root)) start().catch(refuse);
