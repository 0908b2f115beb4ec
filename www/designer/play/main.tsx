import { render } from "preact";
import { checkBrowser } from "../../browser/support.ts";
import { errorMessage } from "../../core/errors.ts";
import { listenForBack } from "../../ui/hooks/use-back.ts";
import { say } from "../designer-content.ts";
import { unpack } from "../link.ts";
import { hostDungeon } from "./host.ts";

const root = document.getElementById("game") ?? document.body;

/** Tells one link from another without keeping either. It is FNV-1a, and the length. */
function markOf(packed: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < packed.length; i++) hash = Math.imul(hash ^ packed.charCodeAt(i), 0x01000193);
  return `${packed.length}:${hash}`;
}

async function visit(packed: string): Promise<void> {
  const way = { label: say("draw_your_own"), go: () => location.assign("../") };
  listenForBack();
  await hostDungeon(root, await unpack(packed), way, markOf(packed));
}

// Another link opened in this tab differs only after the `#`, and would load nothing.
addEventListener("hashchange", () => location.reload());

function refuse(error: unknown): void {
  root.replaceChildren();
  render(
    <div class="hollowpack vestibule">
      <h1>{say("cannot_visit")}</h1>
      <p role="alert">{errorMessage(error)}</p>
      <a class="button" href="../../">
        {say("to_the_game")}
      </a>
    </div>,
    root,
  );
}

if (checkBrowser(root)) visit(location.hash.slice(1)).catch(refuse);
