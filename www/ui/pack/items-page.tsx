import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { scrollIntoPanel } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import type { PackSelection } from "../../controller/panel-state.ts";
import type { Gear, ItemView, LyingView } from "../../core/api.ts";
import { itemsBySlot, reachableUnderfoot } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { GEAR } from "./gear.ts";
import { countedName, ItemInfo } from "./item-info.tsx";
import { WearBar } from "./wear-bar.tsx";

interface PackProps {
  game: Game;
  picked: PackSelection | null;
  /** The item underfoot that Take or a swap would pick up. */
  wanted: LyingView | undefined;
}

interface SlotProps {
  item: ItemView;
  pressed: boolean;
  /** The name of where the item lies, if the player is not carrying it. */
  place?: string;
  onPick(): void;
}

function Slot({ item, pressed, place, onPick }: SlotProps): VNode {
  return (
    <button
      type="button"
      class="slot"
      aria-label={place ? `${place}: ${countedName(item)}` : countedName(item)}
      aria-pressed={pressed}
      onClick={onPick}
    >
      <Icon figure={item.figure} />
      {item.count > 1 && <b>{item.count}</b>}
      {item.stops !== null && <b class="stops">{item.stops}</b>}
      <WearBar wear={item.wear} />
    </button>
  );
}

/**
 * The first tab of the pack's panel: all that is worn, carried, stored or underfoot, and the
 * selected item.
 */
export function ItemsPage(props: PackProps & { onWant(index: number): void }): VNode {
  const { game, picked, wanted, onWant } = props;
  const { pack, player } = game.view;
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => scrollIntoPanel(grid.current?.querySelector('[aria-pressed="true"]')),
    [picked],
  );
  const slot = (which: PackSelection, item: ItemView): VNode => {
    const key = JSON.stringify(which);
    return (
      <Slot
        key={key}
        item={item}
        pressed={key === JSON.stringify(picked)}
        onPick={() => game.openPanel({ type: "pack", picked: which })}
      />
    );
  };
  const gearSlot = (gear: Gear): VNode =>
    player[gear] ? (
      slot({ gear }, player[gear])
    ) : (
      <span key={gear} class="slot vacant">
        <Icon figure={figure(`no_${gear}`)} />
        {say(`gear_${gear}`)}
      </span>
    );
  const { items, chest, slots, used_slots, chest_slots } = pack;
  const underfoot = reachableUnderfoot(game.view);
  const filled = (stacks: ItemView[]): VNode[] =>
    stacks.map((item) => slot({ slot: itemsBySlot(pack).indexOf(item) }, item));
  // A curse can leave more things than slots.
  const vacant = (count: number): VNode[] =>
    Array.from({ length: Math.max(0, count) }, (_, i) => <span key={i} class="slot" />);
  const ingredients = items.filter(({ fills }) => fills.length > 0);
  return (
    <>
      <div class="slots" ref={grid}>
        <h3>{say("worn")}</h3>
        {GEAR.map(gearSlot)}
        <h3>{say("pack_count", { used: used_slots, slots })}</h3>
        {filled(items.filter((item) => !ingredients.includes(item)))}
        {vacant(slots - used_slots)}
        {ingredients.length > 0 && (
          <>
            <h3>{say("ingredients")}</h3>
            <div class="ingredients">{filled(ingredients)}</div>
          </>
        )}
        {chest_slots + chest.length > 0 && (
          <h3>{say("chest_count", { used: chest.length, slots: chest_slots })}</h3>
        )}
        {filled(chest)}
        {vacant(chest_slots - chest.length)}
        {underfoot && <h3>{underfoot.title}</h3>}
        {underfoot?.things.map((thing, index) => (
          <Slot
            key={`underfoot ${index}`}
            item={thing.item}
            pressed={thing === wanted && (!picked || thing.swaps.length > 0)}
            place={underfoot.title}
            onPick={() => onWant(index)}
          />
        ))}
      </div>
      <div class="details" aria-live="polite">
        <Details game={game} picked={picked} wanted={wanted} />
      </div>
    </>
  );
}

function pickedItem(game: Game, picked: PackSelection | null): ItemView | null {
  if (picked && "gear" in picked) return game.view.player[picked.gear];
  return picked && "slot" in picked ? (itemsBySlot(game.view.pack)[picked.slot] ?? null) : null;
}

function Details({ game, picked, wanted }: PackProps): VNode {
  const item = pickedItem(game, picked);
  if (item) return <ItemInfo item={item} />;
  if (!wanted) return <p class="quiet">{say("pack_hint")}</p>;
  return (
    <div>
      {wanted.swaps.length > 0 && <p class="left-over">{say("left_over")}</p>}
      <ItemInfo item={wanted.item} />
    </div>
  );
}

/**
 * Closes the panel if the player is hunted, because a turn has passed and they need to see its
 * result.
 */
function stayUnlessHunted(game: Game): void {
  if (!game.play.inProgress || game.view.player.hunted) game.closePanel();
  else game.openPanel({ type: "pack", picked: null });
}

export function TakeButton({ game, thing }: { game: Game; thing: LyingView }): VNode | null {
  const { action, label, obstacle } = thing.take;
  // No button is needed, since the details already say that there is no room and how to make some.
  if (obstacle) return null;
  const done = (): void => (game.view.pack.underfoot ? stayUnlessHunted(game) : game.closePanel());
  return (
    <ActionButton game={game} action={action} shortcut="G" primary repeats onDone={done}>
      {label}
    </ActionButton>
  );
}

export function ItemActions({ game, picked, wanted }: PackProps): VNode {
  const choices = pickedItem(game, picked)?.choices.filter(({ action }) => action.type !== "swap");
  const swap = picked && "slot" in picked ? wanted?.swaps[picked.slot] : undefined;
  return (
    <>
      {[...(swap ? [swap] : []), ...(choices ?? [])].map(({ label, action }, index) => (
        <ActionButton
          key={label}
          game={game}
          action={action}
          primary={index === 0 && action.type !== "drop"}
          onDone={() => (action.type === "swap" ? game.closePanel() : stayUnlessHunted(game))}
        >
          {label}
        </ActionButton>
      ))}
    </>
  );
}
