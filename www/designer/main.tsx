// The designer's entry point. It loads the core and the library, and connects the editor to the
// page.

import "../ui/translation.ts";
import { render } from "preact";
import { makeRoomForKeyboard } from "../browser/soft-keyboard.ts";
import { checkBrowser } from "../browser/support.ts";
import { shieldDoubleTaps } from "../browser/tap-shield.ts";
import { listenForBack } from "../ui/hooks/use-back.ts";
import { Catalogue } from "./core/catalogue.ts";
import { CoreClient } from "./core/client.ts";
import { say } from "./designer-content.ts";
import { Editor } from "./editor/editor.ts";
import { listenToKeyboard } from "./editor/keyboard.ts";
import { Library } from "./library/library.ts";
import { Screen } from "./screen.tsx";
import { listenToGestures } from "./tools/gestures.ts";

const root = document.getElementById("designer") ?? document.body;

async function start(): Promise<void> {
  const core = new CoreClient();
  const [palette, library] = await Promise.all([core.palette(), Library.open()]);
  const editor = new Editor(core, new Catalogue(palette), library);
  listenForBack();
  root.replaceChildren();
  render(<Screen editor={editor} />, root);

  const { signal } = new AbortController();
  listenToGestures(editor, signal);
  listenToKeyboard(editor, signal);
  makeRoomForKeyboard(root, signal);
  shieldDoubleTaps(root, signal);
  addEventListener("focus", () => void library.refresh());
  // A phone may kill a hidden page without another event.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) library.writeRecoveryLog();
    void library.refresh();
  });
  addEventListener("pagehide", () => library.writeRecoveryLog());
  addEventListener("beforeunload", (event) => {
    if (library.hasUnsaved) event.preventDefault();
  });
}

function showLoadFailure(): void {
  root.replaceChildren();
  render(
    <div class="hollowpack message-page">
      <p role="alert">{say("no_core")}</p>
    </div>,
    root,
  );
}

if (checkBrowser(root)) start().catch(showLoadFailure);
