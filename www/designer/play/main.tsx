// The entry point of the page that plays a shared link.

import { render } from "preact";
import { checkBrowser } from "../../browser/support.ts";
import { errorMessage } from "../../core/errors.ts";
import { listenForBack } from "../../ui/hooks/use-back.ts";
import { say } from "../designer-content.ts";
import { unpack } from "../share/link.ts";
import { mountDungeon } from "./mount-dungeon.ts";

const root = document.getElementById("game") ?? document.body;

/** Identifies a link without storing it, by its length and its FNV-1a hash. */
function fingerprintOf(packed: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < packed.length; i++) hash = Math.imul(hash ^ packed.charCodeAt(i), 0x01000193);
  return `${packed.length}:${hash}`;
}

async function playLink(packed: string): Promise<void> {
  const exit = { label: say("draw_your_own"), go: () => location.assign("../") };
  listenForBack();
  await mountDungeon(root, await unpack(packed), exit, fingerprintOf(packed));
}

// Another link opened in this tab differs only after the `#`, and would load nothing.
addEventListener("hashchange", () => location.reload());

function showLinkError(error: unknown): void {
  root.replaceChildren();
  render(
    <div class="hollowpack message-page">
      <h1>{say("cannot_visit")}</h1>
      <p role="alert">{errorMessage(error)}</p>
      <a class="button" href="../../">
        {say("to_the_game")}
      </a>
    </div>,
    root,
  );
}

if (checkBrowser(root)) playLink(location.hash.slice(1)).catch(showLinkError);
