import type { VNode } from "preact";
import { Icon } from "../../ui/widgets/icon.tsx";
import { canSleep, hasFacing } from "../catalogue.ts";
import { say, symbol } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { Mark } from "../mark.tsx";
import { readableOf } from "../sheet/edits.ts";
import { DIRS, type Stamp } from "../sheet/sheet.ts";

export function traitCount(stamp: Stamp): number {
  const traits = [stamp.lock, hasFacing(stamp), canSleep(stamp), stamp.kind === "readable"];
  return traits.filter(Boolean).length;
}

/** A button for each thing that can be set on a piece: its pair, its facing, its sleep, its words. */
export function Traits({ desk, stamp }: { desk: Desk; stamp: Stamp }): VNode {
  const { hand, catalogue, sheet } = desk;
  const emblem = catalogue.emblemOf(stamp);
  const { dir = "south", id = "" } = stamp;
  const turned = DIRS[(DIRS.indexOf(dir) + 1) % DIRS.length];
  return (
    <>
      {stamp.lock && (
        <button
          type="button"
          class="square trait"
          aria-label={say("pair_is", { name: emblem?.name ?? `${stamp.pair}` })}
          onClick={() => desk.open({ type: "emblems" })}
        >
          {emblem ? <Icon figure={emblem.figure} /> : <Mark outline={symbol("unknown")} />}
        </button>
      )}
      {hasFacing(stamp) && (
        <button
          type="button"
          class="square trait"
          data-facing={dir}
          aria-label={say("facing", { dir })}
          onClick={() => hand.alter({ dir: turned })}
        >
          <Mark outline={symbol("facing")} />
        </button>
      )}
      {canSleep(stamp) && (
        <button
          type="button"
          class="square trait"
          aria-label={say("asleep")}
          aria-pressed={stamp.asleep === true}
          onClick={() => hand.alter({ asleep: !stamp.asleep })}
        >
          <Mark outline={symbol("asleep")} />
        </button>
      )}
      {stamp.kind === "readable" && readableOf(sheet, id) && (
        <button
          type="button"
          class="square trait"
          aria-label={say("rewrite")}
          onClick={() => desk.open({ type: "readable", id })}
        >
          <Mark outline={symbol("write")} />
        </button>
      )}
    </>
  );
}
