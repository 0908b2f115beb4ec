import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Gear, ItemView } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import { reveal } from "../game/focus.ts";
import type { Belonging, Game } from "../game/game.ts";
import { bySlot } from "../game/house.ts";
import { GEAR } from "../hud/gear.tsx";
import { Wear } from "../hud/tool.tsx";
import { figure, say } from "../page-content.ts";
import { countedName, ItemPlate } from "./properties.tsx";
import { Deed } from "./sheet.tsx";

interface PackProps {
  game: Game;
  picked: Belonging | null;
}

/** What is worn, carried and stored, and below it all that is known of the thing picked. */
export function Belongings({ game, picked }: PackProps): VNode {
  const { pack, player } = game.view;
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(grid.current?.querySelector('[aria-pressed="true"]')), [picked]);
  const slot = (which: Belonging, item: ItemView): VNode => {
    const key = JSON.stringify(which);
    return (
      <button
        type="button"
        key={key}
        class="slot"
        aria-label={countedName(item)}
        aria-pressed={key === JSON.stringify(picked)}
        onClick={() => game.open({ type: "pack", picked: which })}
      >
        <Icon figure={item.figure} />
        {item.count > 1 && <b>{item.count}</b>}
        <Wear wear={item.wear} />
      </button>
    );
  };
  const place = (gear: Gear): VNode =>
    player[gear] ? (
      slot({ gear }, player[gear])
    ) : (
      <span key={gear} class="slot vacant">
        <Icon figure={figure(`no_${gear}`)} />
        {say(`gear_${gear}`)}
      </span>
    );
  // A curse can leave more things than slots.
  const shelf = (items: ItemView[], slots: number, first: number): VNode[] =>
    Array.from({ length: Math.max(slots, items.length) }, (_, i) =>
      items[i] ? slot({ slot: first + i }, items[i]) : <span key={i} class="slot" />,
    );
  const { items, chest, slots, chest_slots } = pack;
  return (
    <>
      <div class="slots" ref={grid}>
        <h3>{say("worn")}</h3>
        {GEAR.map(place)}
        <h3>{say("pack_count", { used: items.length, slots })}</h3>
        {shelf(items, slots, 0)}
        {chest_slots + chest.length > 0 && (
          <h3>{say("chest_count", { used: chest.length, slots: chest_slots })}</h3>
        )}
        {shelf(chest, chest_slots, items.length)}
      </div>
      <div class="details" aria-live="polite">
        <Details game={game} picked={picked} />
      </div>
    </>
  );
}

function pickedItem({ game, picked }: PackProps): ItemView | null {
  if (picked && "gear" in picked) return game.view.player[picked.gear];
  return picked && "slot" in picked ? (bySlot(game.view.pack)[picked.slot] ?? null) : null;
}

function Details({ game, picked }: PackProps): VNode {
  const item = pickedItem({ game, picked });
  if (item) return <ItemPlate item={item} />;
  const { left_over } = game.view.pack;
  if (!left_over) return <p class="quiet">{say("pack_hint")}</p>;
  return (
    <div>
      <p class="left-over">{say("left_over")}</p>
      <ItemPlate item={left_over} />
    </div>
  );
}

export function Choices({ game, picked }: PackProps): VNode {
  // A turn has passed, and a hunted player needs to see what came of it.
  const done = (): void => {
    const { phase, player } = game.view;
    game.open(phase !== "playing" || player.hunted ? null : { type: "pack", picked: null });
  };
  const choices = pickedItem({ game, picked })?.choices ?? [];
  const swap = choices.find(({ action }) => action.type === "swap");
  return (
    <>
      {(swap ? [swap, ...choices.filter((one) => one !== swap)] : choices).map(
        ({ label, action }, index) => (
          <Deed
            key={label}
            game={game}
            action={action}
            primary={index === 0 && action.type !== "drop"}
            onDone={action.type === "swap" ? () => game.open(null) : done}
          >
            {label}
          </Deed>
        ),
      )}
    </>
  );
}
