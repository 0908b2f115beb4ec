import type { VNode } from "preact";
import type { Figure, Gear, ItemView } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Belonging, Game } from "../game/game.ts";
import { GEAR } from "../hud/gear.tsx";
import { Wear } from "../hud/tool.tsx";
import { figure, say } from "../page-content.ts";
import { ArtifactPlate } from "./entries.tsx";
import { countedName, ItemPlate } from "./properties.tsx";
import { Deed, Sheet } from "./sheet.tsx";

interface PackProps {
  game: Game;
  picked: Belonging | null;
}

export function Pack({ game, picked }: PackProps): VNode {
  const { pack, player, artifacts } = game.view;
  const slot = (
    which: Belonging,
    held: { name: string; figure: Figure } | null | undefined,
    item?: ItemView | null,
  ): VNode => {
    const key = JSON.stringify(which);
    if (!held) return <span key={key} class="slot" />;
    return (
      <button
        type="button"
        key={key}
        class="slot"
        aria-label={item ? countedName(item) : held.name}
        aria-pressed={key === JSON.stringify(picked)}
        onClick={() => game.open({ type: "pack", picked: which })}
      >
        <Icon figure={held.figure} />
        {item && item.count > 1 && <b>{item.count}</b>}
        <Wear wear={item?.wear} />
      </button>
    );
  };
  const place = (gear: Gear): VNode =>
    player[gear] ? (
      slot({ gear }, player[gear], player[gear])
    ) : (
      <span key={gear} class="slot vacant">
        <Icon figure={figure(`no_${gear}`)} />
        {say(`gear_${gear}`)}
      </span>
    );
  return (
    <Sheet
      game={game}
      title={say("backpack")}
      name="pack"
      shortcut="I"
      footer={<Choices game={game} picked={picked} />}
    >
      <div class="slots">
        <h3>{say("worn")}</h3>
        {GEAR.map(place)}
        {artifacts.length > 0 && <h3>{say("artifacts")}</h3>}
        {artifacts.map((card, artifact) => slot({ artifact }, card))}
        <h3>{say("pack_count", { used: pack.items.length, slots: pack.slots })}</h3>
        {Array.from({ length: pack.slots }, (_, i) =>
          slot({ slot: i }, pack.items[i], pack.items[i]),
        )}
      </div>
      <div class="details" aria-live="polite">
        <Details game={game} picked={picked} />
      </div>
    </Sheet>
  );
}

function pickedItem({ game, picked }: PackProps): ItemView | null {
  if (picked && "gear" in picked) return game.view.player[picked.gear];
  return picked && "slot" in picked ? (game.view.pack.items[picked.slot] ?? null) : null;
}

function Details({ game, picked }: PackProps): VNode {
  const card = picked && "artifact" in picked && game.view.artifacts[picked.artifact];
  if (card) return <ArtifactPlate card={card} />;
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

function Choices({ game, picked }: PackProps): VNode {
  if (picked && "artifact" in picked) {
    const action = { type: "break_artifact", index: picked.artifact } as const;
    return (
      <Deed game={game} action={action} onDone={() => game.open(null)}>
        {say("break")}
      </Deed>
    );
  }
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
