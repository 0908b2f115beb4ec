import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { downloadFile } from "../../browser/text-file.ts";
import type { Game } from "../../controller/game.ts";
import { type RunIdentity, shareLink } from "../../controller/links.ts";
import { say } from "../../page-content.ts";
import { CopyableText } from "./copyable-text.tsx";

type Outcome = "offered" | "declined" | "copied" | "by_hand";

interface ShareProps {
  game: Game;
  text: string;
  run: RunIdentity;
  /** A past run has none, since its house is not kept. */
  drawPicture?(): HTMLCanvasElement;
}

/** Shares a result, its picture and a link to the same run, by the best means that the browser allows. */
export function ShareButton({ game, text, run, drawPicture }: ShareProps): VNode {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [isSaved, setSaved] = useState(false);
  const message = `${text}\n${shareLink(game.launch.address, run)}`;
  const share = async (): Promise<void> => {
    const picture = drawPicture && fileOf(drawPicture());
    const whole = picture && { text: message, files: [picture] };
    if (whole && navigator.canShare?.(whole) && (await offer(whole))) return;
    const ofText = (await offer({ text: message })) ?? (await copy(message));
    setOutcome(ofText);
    if (!picture || isSaved || ofText === "declined") return;
    downloadFile(picture);
    setSaved(true);
  };
  const status = [
    outcome === "copied" && say("copied"),
    outcome === "by_hand" && say("copy_this"),
    isSaved && say("picture_saved"),
  ]
    .filter(Boolean)
    .join(" ");
  return (
    <>
      <button type="button" onClick={share}>
        {say("share")}
      </button>
      <p class="copy-result" role="status">
        {status || null}
      </p>
      {outcome === "by_hand" && <CopyableText text={message} label={say("copy_this")} focused />}
    </>
  );
}

/** Safari shares only within the tap, so this does not wait for `toBlob`. */
function fileOf(canvas: HTMLCanvasElement): File {
  const type = "image/jpeg";
  const [, encoded = ""] = canvas.toDataURL(type, 0.9).split(",");
  const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  return new File([bytes], "hollowpack.jpg", { type });
}

/** Returns null if the browser cannot share, or a frame forbids it. */
async function offer(data: ShareData): Promise<Outcome | null> {
  try {
    await navigator.share(data);
    return "offered";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "declined" : null;
  }
}

async function copy(text: string): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "by_hand";
  }
}
