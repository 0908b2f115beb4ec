import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { GoodsView } from "../../core/api.ts";
import { itemsBySlot } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Panel } from "../widgets/panel.tsx";

interface BarterProps {
  game: Game;
  title: string;
  /** What is paid for: a ware, or the adventurer that the talk is with. */
  query: { type: "barter"; ware: number } | { type: "hire" };
  onBack(): void;
  /** The children show what is being paid for. */
  children: ComponentChildren;
}

/**
 * Lets the player pick the goods that pay for a ware or a wage, starting from the core's
 * suggestion.
 */
export function BarterPanel({ game, title, query, onBack, children }: BarterProps): VNode {
  const [suggested] = useState(() => game.play.query(query).goods);
  const [slots, setSlots] = useState(
    suggested.flatMap(({ slot, offered }) => Array<number>(offered).fill(slot)),
  );
  const { goods, offered, price, deal } = game.play.query({ ...query, slots });
  const change = (next: number[]): void => {
    setSlots(next);
    game.cancel();
  };
  // The suggested goods come first, and no row moves afterwards.
  const rank = ({ slot }: GoodsView): number => (suggested[slot]?.offered ? 0 : 1);
  const rows = goods.filter(({ value }) => value > 0).sort((a, b) => rank(a) - rank(b));

  const row = ({ slot, value, portions, offered }: GoodsView): VNode | null => {
    const item = itemsBySlot(game.view.pack)[slot];
    if (!item) return null;
    const { name } = item;
    return (
      <li key={slot} data-offered={offered > 0}>
        <Icon figure={item.figure} />
        <span>{name}</span>
        <Worth worth={value} />
        <button
          type="button"
          aria-label={say("offer_less", { name })}
          disabled={offered === 0}
          onClick={() => change(slots.toSpliced(slots.indexOf(slot), 1))}
        >
          −
        </button>
        <output>{say("offered_of", { offered, portions })}</output>
        <button
          type="button"
          aria-label={say("offer_more", { name })}
          disabled={offered === portions}
          onClick={() => change([...slots, slot])}
        >
          +
        </button>
      </li>
    );
  };
  const footer = (
    <>
      <ActionButton
        game={game}
        action={deal.action}
        idle={!!deal.obstacle}
        ariaLabel={deal.label}
        shortcut="G"
        primary
        onDone={onBack}
      >
        {say("deal")}
      </ActionButton>
      <button type="button" aria-keyshortcuts="Backspace" onClick={onBack}>
        {say("back")}
      </button>
    </>
  );
  return (
    <Panel game={game} title={title} name="barter" footer={footer} onClose={onBack}>
      {children}
      <p
        class="balance"
        role="status"
        data-enough={!deal.obstacle}
        style={{ "--left": `${Math.min(100, (100 * offered) / price)}%` }}
      >
        <Icon figure={figure("worth")} />
        {say("balance", { offered, price })}
      </p>
      {rows.length === 0 && <p class="quiet">{say("no_goods")}</p>}
      <ul class="goods">{rows.map(row)}</ul>
    </Panel>
  );
}

export function Worth({ worth }: { worth: number }): VNode {
  return (
    <b class="worth" role="img" aria-label={say("worth", { worth })}>
      <Icon figure={figure("worth")} />
      {worth}
    </b>
  );
}
