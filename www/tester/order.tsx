import type { VNode } from "preact";
import { EXACT_TEXT } from "../browser/exact-text.ts";
import { most_rooms } from "./core.ts";

/** Which cave to make. The core judges whether it can. */
export interface Order {
  seed: string;
  rooms: number;
}

const USUAL: Order = { seed: "1", rooms: 5 };

export function orderInAddress(): Order {
  const query = new URLSearchParams(location.search);
  return { seed: query.get("seed") ?? USUAL.seed, rooms: Number(query.get("size") ?? USUAL.rooms) };
}

export function putInAddress({ seed, rooms }: Order): void {
  history.replaceState(null, "", `?${new URLSearchParams({ seed, size: `${rooms}` })}`);
}

export function OrderForm(props: { order: Order; onOrder(order: Order): void }): VNode {
  const { order, onOrder } = props;
  const sizes = Array.from({ length: most_rooms() - 1 }, (_, index) => index + 2);
  const reseed = (seed: string): void => onOrder({ ...order, seed });
  return (
    <form class="order" onSubmit={(event) => event.preventDefault()}>
      <label>
        Seed
        <input
          value={order.seed}
          {...EXACT_TEXT}
          onInput={(event) => reseed(event.currentTarget.value)}
        />
      </label>
      <label>
        Size
        <select
          value={order.rooms}
          onChange={(event) => onOrder({ ...order, rooms: Number(event.currentTarget.value) })}
        >
          {sizes.map((rooms) => (
            <option key={rooms} value={rooms}>
              {rooms} rooms
            </option>
          ))}
        </select>
      </label>
      <button type="button" onClick={() => reseed(`${Math.floor(Math.random() * 100_000)}`)}>
        Shuffle
      </button>
    </form>
  );
}
