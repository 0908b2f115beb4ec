import type { VNode } from "preact";
import { whatIsAt } from "../console/commands.ts";
import { say, symbol } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { MANNERS, type Tool } from "../hand.ts";
import { Mark } from "../mark.tsx";
import { erase, zoneAt } from "../sheet/edits.ts";
import { isSame } from "../sheet/shape.ts";
import { Likeness, Swatch } from "./samples.tsx";
import { Sideboard } from "./sideboard.tsx";
import { Traits, traitCount } from "./traits.tsx";

const TOOLS = Object.keys(MANNERS) as Tool[];
/** Beside the name of the piece in hand, on the narrowest screen. */
const SMALL_BUTTONS = 3;

export function Dock({ desk }: { desk: Desk }): VNode {
  const { hand } = desk;
  return (
    <>
      <fieldset class="strip choices" aria-label={say("choices", { tool: say(hand.tool) })}>
        {hand.tool === "look" && <Looking desk={desk} />}
        {hand.tool === "place" && <Placing desk={desk} />}
        {hand.tool === "paint" && <Paint desk={desk} />}
        {MANNERS[hand.tool].map((manner) => (
          <button
            type="button"
            key={manner}
            class="manner"
            aria-pressed={manner === hand.manner}
            onClick={() => hand.take(hand.tool, manner)}
          >
            {say(manner)}
          </button>
        ))}
        {hand.tool === "zone" && (
          <button type="button" class="manner" onClick={() => desk.open({ type: "zones" })}>
            {say("zone_list")}
          </button>
        )}
      </fieldset>
      <fieldset class="strip toolbox" aria-label={say("tools")}>
        {TOOLS.map((tool, index) => (
          <button
            type="button"
            key={tool}
            aria-pressed={tool === hand.tool}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => hand.take(tool)}
          >
            <Mark outline={symbol(tool)} />
            {say(tool)}
          </button>
        ))}
      </fieldset>
      <Sideboard desk={desk} />
    </>
  );
}

function Paint({ desk }: { desk: Desk }): VNode | null {
  const terrain = desk.catalogue.terrainOf(desk.hand.glyph);
  if (!terrain) return null;
  return (
    <button
      type="button"
      class="in-hand"
      aria-label={say("change", { name: terrain.name })}
      aria-keyshortcuts="T"
      onClick={() => desk.open({ type: "terrains" })}
    >
      <Swatch desk={desk} terrain={terrain} />
      <span>{terrain.name}</span>
    </button>
  );
}

function Placing({ desk }: { desk: Desk }): VNode {
  const { hand, catalogue, sheet } = desk;
  const name = catalogue.nameOf(hand.stamp, sheet);
  const partner = catalogue.partnerOf(hand.stamp);
  const recent = hand.recent.filter((one) => !isSame(one, partner));
  const handy = [...(partner ? [partner] : []), ...recent];
  return (
    <>
      <button
        type="button"
        class="in-hand"
        aria-label={say("change", { name })}
        aria-keyshortcuts="T"
        onClick={() => desk.open({ type: "pieces" })}
      >
        <Likeness desk={desk} stamp={hand.stamp} />
        <span>{name}</span>
      </button>
      <Traits desk={desk} stamp={hand.stamp} />
      {handy.slice(0, SMALL_BUTTONS - traitCount(hand.stamp)).map((stamp, index) => (
        <button
          type="button"
          key={index}
          class="square"
          aria-label={catalogue.nameOf(stamp, sheet)}
          title={catalogue.nameOf(stamp, sheet)}
          onClick={() => hand.hold(stamp)}
        >
          <Likeness desk={desk} stamp={stamp} />
        </button>
      ))}
    </>
  );
}

function Looking({ desk }: { desk: Desk }): VNode {
  const { hand, catalogue, sheet } = desk;
  const { selected, subject } = hand;
  if (!selected) return <p class="caption quiet">{say("look_hint")}</p>;
  const zone = zoneAt(sheet, selected);
  if (!subject) {
    return (
      <>
        <p class="caption">{whatIsAt(sheet, selected, catalogue)}</p>
        {zone !== undefined && (
          <button type="button" onClick={() => desk.open({ type: "zone", index: zone })}>
            {say("open_zone")}
          </button>
        )}
      </>
    );
  }
  return (
    <>
      <p class="caption">
        <Likeness desk={desk} stamp={subject} />
        <span>
          {catalogue.nameOf(subject, sheet)} <small>{say("drag_to_move", { ...selected })}</small>
        </span>
      </p>
      <Traits desk={desk} stamp={subject} />
      <button
        type="button"
        class="square"
        aria-label={say("remove")}
        aria-keyshortcuts="Delete Backspace"
        onClick={() => desk.edit(erase(sheet, [selected]))}
      >
        <Mark outline={symbol("remove")} />
      </button>
    </>
  );
}
