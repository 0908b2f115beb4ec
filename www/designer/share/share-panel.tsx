import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { errorMessage } from "../../core/errors.ts";
import { isPlayable } from "../core/client.ts";
import { say, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import type { Format } from "../files/export.ts";
import { exportToFile } from "../files/file-buttons.tsx";
import { slugOf } from "../sheet/names.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";
import { pack } from "./link.ts";

/** Many chat apps refuse a longer message, or cut it short. */
const MAX_CHAT_LENGTH = 2000;
/** Chromium does not open a longer URL. */
const MAX_URL_LENGTH = 2 * 1024 * 1024;

interface ShareState {
  link?: string;
  refusal?: string;
  unplayable: { sheet: Sheet; why: string }[];
}

/** A link is made only for a dungeon whose every floor can be won. */
async function prepareShare({ core }: Editor, floors: Sheet[]): Promise<ShareState> {
  const unplayable: ShareState["unplayable"] = [];
  for (const sheet of floors) {
    const review = await core.review(sheet);
    if (!isPlayable(review)) unplayable.push({ sheet, why: review.problems[0]?.message ?? "" });
  }
  if (unplayable.length > 0) return { refusal: say("mend_first"), unplayable };
  const link = new URL(`play/#${await pack(floors)}`, location.href).href;
  if (link.length <= MAX_URL_LENGTH) return { link, unplayable };
  return { refusal: say("link_too_long", { length: link.length }), unplayable };
}

/** Offers the dungeon as a link, and as files or text. */
export function SharePanel({ editor }: { editor: Editor }): VNode {
  const { sheet, floors } = editor;
  const [state, setState] = useState<ShareState | null>(null);
  useEffect(() => {
    let isCurrent = true;
    setState(null);
    void prepareShare(editor, floors)
      .catch((error) => ({ refusal: errorMessage(error), unplayable: [] }))
      .then((prepared) => isCurrent && setState(prepared));
    return () => {
      isCurrent = false;
    };
  }, [floors.map(({ id, rev }) => `${id}/${rev}`).join()]);

  const link = state?.link;
  const exportButton = (sheets: Sheet[], stem: string, format: Format, what: string): VNode => (
    <button
      type="button"
      aria-label={say("export_as", { what, format: format.toUpperCase() })}
      onClick={() => exportToFile(editor, sheets, stem, format)}
    >
      {format.toUpperCase()}
    </button>
  );
  const exportRow = (sheets: Sheet[], stem: string, what: string): VNode => (
    <div class="button-row">
      <p class="caption">{what}</p>
      {exportButton(sheets, stem, "json", what)}
      {exportButton(sheets, stem, "toml", what)}
      <button
        type="button"
        aria-label={say("as_text", { what })}
        onClick={() => editor.openPanel({ type: "export-text", sheets })}
      >
        {say("text")}
      </button>
    </div>
  );
  const footer = state?.unplayable.length === 0 && (
    <>
      <button type="button" onClick={() => editor.setPlayTest(floors)}>
        {say("play_all")}
      </button>
      {link && (
        <button
          type="button"
          class="primary"
          onClick={async () => editor.showNotice(await send(link))}
        >
          {say("send_link")}
        </button>
      )}
    </>
  );
  return (
    <EditorPanel editor={editor} title={say("share")} footer={footer}>
      <p class="quiet">{state ? (state.refusal ?? say("link_text")) : say("checking")}</p>
      {state?.unplayable.map(({ sheet: { id, name }, why }) => (
        <button
          type="button"
          key={id}
          class="list-row"
          data-mood="unsolvable"
          onClick={() => editor.openSheet(id)}
        >
          <SymbolIcon outline={symbol("unsolvable")} />
          <span>
            {name} <small>{why}</small>
          </span>
        </button>
      ))}
      {link && (
        <input
          type="text"
          class="exact"
          readOnly
          value={link}
          aria-label={say("link")}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {link && link.length > MAX_CHAT_LENGTH && (
        <p class="toast warning" role="alert">
          {say("long_link", { length: link.length, most: MAX_CHAT_LENGTH })}
        </p>
      )}
      <h3>{say("export")}</h3>
      {exportRow(floors, slugOf(sheet.dungeon, "dungeon"), say("whole_dungeon"))}
      {exportRow([sheet], sheet.id, say("this_floor"))}
    </EditorPanel>
  );
}

/**
 * Shares the link or else copies it, and returns the notice to show. Either API may be missing, or
 * forbidden in a frame.
 */
async function send(url: string): Promise<string | null> {
  try {
    await navigator.share({ url });
    return null;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return null;
  }
  try {
    await navigator.clipboard.writeText(url);
    return say("copied");
  } catch {
    return say("copy_by_hand");
  }
}
