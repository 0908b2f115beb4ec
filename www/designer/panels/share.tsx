import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { errorMessage } from "../../core/errors.ts";
import { isPlayable } from "../core/core.ts";
import { say, symbol } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import type { Format } from "../library/export.ts";
import { pack } from "../link.ts";
import { Mark } from "../mark.tsx";
import { slugOf } from "../sheet/names.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { Drawer } from "./drawer.tsx";
import { exportToFile } from "./transfer.tsx";

/** Many chat apps refuse a longer message, or cut it short. */
const MOST_IN_CHAT = 2000;
/** Chromium opens no longer address. */
const MOST_IN_BROWSER = 2 * 1024 * 1024;

interface Parcel {
  link?: string;
  refusal?: string;
  unplayable: { sheet: Sheet; why: string }[];
}

/** A link is made only for a dungeon whose every floor can be won. */
async function wrap({ core }: Desk, floors: Sheet[]): Promise<Parcel> {
  const unplayable: Parcel["unplayable"] = [];
  for (const sheet of floors) {
    const review = await core.review(sheet);
    if (!isPlayable(review)) unplayable.push({ sheet, why: review.problems[0]?.message ?? "" });
  }
  if (unplayable.length > 0) return { refusal: say("mend_first"), unplayable };
  const link = new URL(`play/#${await pack(floors)}`, location.href).href;
  if (link.length <= MOST_IN_BROWSER) return { link, unplayable };
  return { refusal: say("link_too_long", { length: link.length }), unplayable };
}

export function Share({ desk }: { desk: Desk }): VNode {
  const { sheet, floors } = desk;
  const [parcel, setParcel] = useState<Parcel | null>(null);
  useEffect(() => {
    let isCurrent = true;
    setParcel(null);
    void wrap(desk, floors)
      .catch((error) => ({ refusal: errorMessage(error), unplayable: [] }))
      .then((wrapped) => isCurrent && setParcel(wrapped));
    return () => {
      isCurrent = false;
    };
  }, [floors.map(({ id, rev }) => `${id}/${rev}`).join()]);

  const link = parcel?.link;
  const exporter = (sheets: Sheet[], stem: string, format: Format, what: string): VNode => (
    <button
      type="button"
      aria-label={say("export_as", { what, format: format.toUpperCase() })}
      onClick={() => exportToFile(desk, sheets, stem, format)}
    >
      {format.toUpperCase()}
    </button>
  );
  const exporters = (sheets: Sheet[], stem: string, what: string): VNode => (
    <div class="strip">
      <p class="caption">{what}</p>
      {exporter(sheets, stem, "json", what)}
      {exporter(sheets, stem, "toml", what)}
      <button
        type="button"
        aria-label={say("as_text", { what })}
        onClick={() => desk.open({ type: "text", sheets })}
      >
        {say("text")}
      </button>
    </div>
  );
  const footer = parcel?.unplayable.length === 0 && (
    <>
      <button type="button" onClick={() => desk.play(floors)}>
        {say("play_all")}
      </button>
      {link && (
        <button type="button" class="primary" onClick={async () => desk.tell(await send(link))}>
          {say("send_link")}
        </button>
      )}
    </>
  );
  return (
    <Drawer desk={desk} title={say("share")} footer={footer}>
      <p class="quiet">{parcel ? (parcel.refusal ?? say("link_text")) : say("checking")}</p>
      {parcel?.unplayable.map(({ sheet: { id, name }, why }) => (
        <button
          type="button"
          key={id}
          class="listed"
          data-mood="unsolvable"
          onClick={() => desk.turnTo(id)}
        >
          <Mark outline={symbol("unsolvable")} />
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
      {link && link.length > MOST_IN_CHAT && (
        <p class="slip warning" role="alert">
          {say("long_link", { length: link.length, most: MOST_IN_CHAT })}
        </p>
      )}
      <h3>{say("export")}</h3>
      {exporters(floors, slugOf(sheet.dungeon, "dungeon"), say("whole_dungeon"))}
      {exporters([sheet], sheet.id, say("this_floor"))}
    </Drawer>
  );
}

/** Either call may be missing, or forbidden in a frame. Gives what to tell the author. */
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
