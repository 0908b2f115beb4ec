import type { VNode } from "preact";
import type { Gear, KeyView } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Climate } from "./climate.tsx";
import { Company } from "./company.tsx";
import { useFitting } from "./fitting.ts";
import { GEAR, IN_BAR } from "./gear.tsx";
import { SwornVows } from "./vows.tsx";

/** What the row gives up to fit, in order. Without its ends, it slides. */
const SHEDDING = ["spare", "status", "relics", "ends"];

/** What the player is under, holds and carries, in one row below the gauges. */
export function Chips({ game }: { game: Game }): VNode {
  const { keys, artifacts, curses, player, bounty } = game.view;
  const row = useFitting(shedToFit, game.view);
  const useful = keys.find((key) => key.travel) ?? keys[0];
  const pairs = Math.ceil(artifacts.length / 2);
  const seekDoor = ({ travel, name }: KeyView): void => {
    if (!travel) game.play.dismiss(say("door_unseen", { key: name }));
    else if (!game.braking) game.attempt(travel);
  };
  return (
    <div class="chips" ref={row}>
      <Climate game={game} />
      <SwornVows game={game} />
      <Company game={game} />
      {bounty && (
        <button
          type="button"
          class="bare chip"
          aria-label={say("bounty")}
          aria-keyshortcuts="\"
          onClick={() => game.open({ type: "bounty" })}
        >
          <span class="tag" style={{ color: bounty.figure.tint }}>
            <Icon figure={bounty.figure} />
            {bounty.sign && <span class="spare">{say("bounty")}</span>}
          </span>
        </button>
      )}
      {player.tags.map(({ id, name, figure, turns }) => (
        <button
          type="button"
          key={id}
          class="bare chip affliction"
          aria-label={turns === null ? name : say("tag_turns", { name, turns })}
          onClick={() => game.examine({ x: player.x, y: player.y })}
        >
          <span class="tag" style={{ color: figure.tint }}>
            <Icon figure={figure} />
            <span class="status">{name}</span> {turns}
          </span>
        </button>
      ))}
      {curses.map(({ id, name, figure, text, left, term }) => (
        <button
          type="button"
          key={id}
          class="bare chip"
          aria-label={say("curse_chip", { name, term })}
          onClick={() => game.cancel(say("curse_told", { name, text, term }))}
        >
          <span class="tag" style={{ color: figure.tint }}>
            <Icon figure={figure} />
            <span class="status spare">{name}</span> {left}
          </span>
        </button>
      ))}
      {GEAR.filter((gear) => !IN_BAR[gear]).map((gear) => (
        <Failing key={gear} game={game} gear={gear} />
      ))}
      {keys.map((key, index) => (
        <button
          type="button"
          key={`${key.name}${index}`}
          class="bare chip"
          aria-label={key.name}
          aria-keyshortcuts={key === useful ? "K" : undefined}
          onClick={() => seekDoor(key)}
        >
          <span class="tag" style={{ color: key.figure.tint }}>
            <Icon figure={key.figure} />
            {key.emblem && <Icon figure={key.emblem} />}
          </span>
        </button>
      ))}
      {artifacts.length > 0 && (
        <button
          type="button"
          class="bare chip relics"
          style={{ "--pairs": pairs }}
          aria-keyshortcuts="Backspace"
          aria-label={`${say("artifacts")}: ${artifacts.map(({ name }) => name).join(", ")}`}
          onClick={() => game.open({ type: "artifacts" })}
        >
          {[artifacts.slice(0, pairs), artifacts.slice(pairs)].map((half, index) => (
            <span key={index}>
              {half.map(({ id, figure }) => (
                <Icon key={id} figure={figure} />
              ))}
            </span>
          ))}
        </button>
      )}
    </div>
  );
}

/** Lists in `data-shed` as many steps as it takes. The styles say what each one gives up. */
function shedToFit(row: HTMLElement): void {
  for (let taken = 0; taken <= SHEDDING.length; taken++) {
    const shed = SHEDDING.slice(0, taken).join(" ");
    if (row.dataset.shed !== shed) row.dataset.shed = shed;
    if (row.scrollWidth <= row.clientWidth) break;
  }
}

function Failing({ game, gear }: { game: Game; gear: Gear }): VNode | null {
  const item = game.view.player[gear];
  if (!item?.wear?.nearly_broken) return null;
  return (
    <button
      type="button"
      class="bare chip"
      aria-label={say("gear_failing", { name: item.name, uses: item.wear.uses })}
      onClick={() => game.open({ type: "pack", picked: { gear } })}
    >
      <span class="tag lacking">
        <Icon figure={item.figure} />
        {item.wear.uses} <span class="status">{say("failing")}</span>
      </span>
    </button>
  );
}
