import type { VNode } from "preact";
import { Icon } from "../../ui/widgets/icon.tsx";
import { type Catalogue, canSleep, hasFacing } from "../core/catalogue.ts";
import { say, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { readableOf } from "../sheet/edits.ts";
import { DIRS, type Stamp } from "../sheet/sheet.ts";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";

export function optionCount(stamp: Stamp, catalogue: Catalogue): number {
  const options = [stamp.lock, hasFacing(stamp), canSleep(stamp), stamp.kind === "readable"];
  return [...options, catalogue.canFlip(stamp)].filter(Boolean).length;
}

/**
 * A button for each option that a stamp has: its pair, its facing, its state, whether it sleeps, and its text.
 */
export function StampOptions({ editor, stamp }: { editor: Editor; stamp: Stamp }): VNode {
  const { activeTool, catalogue, sheet } = editor;
  const emblem = catalogue.emblemOf(stamp);
  const { dir = "south", id = "" } = stamp;
  const turned = DIRS[(DIRS.indexOf(dir) + 1) % DIRS.length];
  return (
    <>
      {stamp.lock && (
        <button
          type="button"
          class="square stamp-option"
          aria-label={say("pair_is", { name: emblem?.name ?? `${stamp.pair}` })}
          onClick={() => editor.openPanel({ type: "emblems" })}
        >
          {emblem ? <Icon figure={emblem.figure} /> : <SymbolIcon outline={symbol("unknown")} />}
        </button>
      )}
      {hasFacing(stamp) && (
        <button
          type="button"
          class="square stamp-option"
          data-facing={dir}
          aria-label={say("facing", { dir })}
          onClick={() => activeTool.changeStamp({ dir: turned })}
        >
          <SymbolIcon outline={symbol("facing")} />
        </button>
      )}
      {catalogue.canFlip(stamp) && (
        <button
          type="button"
          class="square stamp-option"
          aria-label={say("flipped")}
          aria-pressed={stamp.flipped === true}
          onClick={() => activeTool.changeStamp({ flipped: !stamp.flipped })}
        >
          <SymbolIcon outline={symbol("flipped")} />
        </button>
      )}
      {canSleep(stamp) && (
        <button
          type="button"
          class="square stamp-option"
          aria-label={say("asleep")}
          aria-pressed={stamp.asleep === true}
          onClick={() => activeTool.changeStamp({ asleep: !stamp.asleep })}
        >
          <SymbolIcon outline={symbol("asleep")} />
        </button>
      )}
      {stamp.kind === "readable" && readableOf(sheet, id) && (
        <button
          type="button"
          class="square stamp-option"
          aria-label={say("rewrite")}
          onClick={() => editor.openPanel({ type: "readable", id })}
        >
          <SymbolIcon outline={symbol("write")} />
        </button>
      )}
    </>
  );
}
