import { render } from "preact";
import { makeRoomForKeyboard } from "../game/soft-keyboard.ts";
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
  root.replaceChildren();
  render(<Screen desk={desk} />, root);

  const { signal } = new AbortController();
  listenToGestures(desk, signal);
  listenToKeyboard(desk, signal);
  makeRoomForKeyboard(root, signal);
  addEventListener("focus", () => void desk.attempt(() => library.refresh()));
  addEventListener("beforeunload", (event) => {
    if (library.saving) event.preventDefault();
  });
}

start().catch(() => {
  root.replaceChildren();
  render(
    <div class="hollowpack vestibule">
      <p role="alert">{say("no_core")}</p>
    </div>,
    root,
  );
});
