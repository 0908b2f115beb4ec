import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { errorCode, errorMessage } from "../core/errors.ts";
import { type Chart, chart } from "./core.ts";
import { type Order, OrderForm, orderInAddress, putInAddress } from "./order.tsx";
import { Views } from "./views.tsx";

/** The chart, or the core's reason for refusing the order. */
function fill({ seed, rooms }: Order): Chart | string {
  try {
    return chart(seed, rooms);
  } catch (error) {
    if (errorCode(error) === null) throw error;
    return errorMessage(error);
  }
}

export function Tester(): VNode {
  const [order, setOrder] = useState(orderInAddress);
  const [walking, setWalking] = useState(false);
  const filled = useMemo(() => fill(order), [order]);
  const reorder = (next: Order): void => {
    putInAddress(next);
    setOrder(next);
  };

  const body = (): VNode => {
    if (typeof filled === "string") return <p role="alert">{filled}</p>;
    return <Views key={JSON.stringify(order)} order={order} chart={filled} walking={walking} />;
  };

  return (
    <div class="tester">
      <header>
        <h1>Maze tester</h1>
        <div class="modes">
          <button type="button" aria-pressed={!walking} onClick={() => setWalking(false)}>
            gen()
          </button>
          <button type="button" aria-pressed={walking} onClick={() => setWalking(true)}>
            Walk it
          </button>
        </div>
        <OrderForm order={order} onOrder={reorder} />
      </header>
      {body()}
    </div>
  );
}
