import type { VNode } from "preact";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { figure, say } from "../page-content.ts";

export function Vitals({ game }: { game: Game }): VNode {
  const { player, place, pack, house } = game.view;
  return (
    <div class="vitals">
      <div class="gauges">
        <Gauge
          kind="health"
          value={player.health}
          most={player.max_health}
          doomed={player.incoming}
        />
        <Gauge kind="stamina" value={player.stamina} most={player.max_stamina} doomed={0} />
        <button
          type="button"
          class="bare"
          aria-label={say("character")}
          aria-keyshortcuts="C"
          onClick={() => game.open({ type: "character" })}
        />
      </div>
      <div class="place">
        <h1>{house && place.indoors ? say("your_house", { name: house.name }) : place.name}</h1>
        <p>
          {whereabouts(game)}
          <span class="gems" role="img" aria-label={say("gems", { gems: pack.gems })}>
            <Icon figure={figure("gem")} />
            {pack.gems}
          </span>
        </p>
      </div>
      <button
        type="button"
        class="bare"
        aria-label={say("menu")}
        aria-keyshortcuts="Escape"
        onClick={() => game.open({ type: "menu" })}
      >
        <Icon figure={figure("menu")} />
      </button>
    </div>
  );
}

function whereabouts({ runs, view: { place, depth, practice } }: Game): string {
  if (runs.tutorial) return say("tutorial");
  if (place.waystation) return say("before_depth", { depth });
  return practice ? say("practice_depth", { depth }) : say("depth", { depth });
}

interface GaugeProps {
  kind: "health" | "stamina";
  value: number;
  most: number;
  /** The part of `value` that is about to be lost. */
  doomed: number;
  /** What the player's strike would take from a creature. */
  strike?: number;
}

export function Gauge({ kind, value, most, doomed, strike }: GaugeProps): VNode {
  const width = (points: number): { width: string } => ({
    width: `${(100 * Math.max(0, points)) / most}%`,
  });
  const threat = doomed > 0 ? `, ${say("incoming", { damage: doomed })}` : "";
  return (
    <div
      class={`gauge ${kind}`}
      data-low={value - doomed <= most / 4}
      role="img"
      aria-label={`${say(kind)} ${value} / ${most}${threat}`}
    >
      <Icon figure={figure(kind)} />
      <div class="track">
        <div class="doomed" style={width(value)} />
        <div class="level" style={width(value - doomed)} />
        <span>
          {value} / {most}
        </span>
        {doomed > 0 && <b>−{doomed}</b>}
        {strike !== undefined && <b class="strike">−{strike}</b>}
      </div>
    </div>
  );
}
