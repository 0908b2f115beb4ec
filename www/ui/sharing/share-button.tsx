import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { type RunIdentity, shareLink } from "../../controller/links.ts";
import { say } from "../../page-content.ts";
import { CopyableText } from "./copyable-text.tsx";

type Outcome = "offered" | "copied" | "by_hand";

interface ShareProps {
  game: Game;
  text: string;
  run: RunIdentity;
}

/** Shares a result with a link to its seed, by the best means that the browser allows. */
export function ShareButton({ game, text, run }: ShareProps): VNode {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const message = `${text}\n${shareLink(game.launch.address, run)}`;
  return (
    <>
      <button type="button" onClick={async () => setOutcome(await share(message))}>
        {say("share")}
      </button>
      <p class="copy-result" role="status">
        {outcome === "copied" && say("copied")}
        {outcome === "by_hand" && say("copy_this")}
      </p>
      {outcome === "by_hand" && <CopyableText text={message} label={say("copy_this")} focused />}
    </>
  );
}

/** Either call may be missing, or forbidden in a frame. */
async function share(text: string): Promise<Outcome> {
  try {
    await navigator.share({ text });
    return "offered";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "offered";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "by_hand";
  }
}
