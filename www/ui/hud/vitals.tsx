import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Snapshot } from "../../core/api.ts";
import { shortProgress } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { Gauge } from "../widgets/gauge.tsx";
import { Icon } from "../widgets/icon.tsx";

/** The top row: health, stamina, the name of the place, gems and the menu button. */
export function Vitals({ game, view }: { game: Game; view: Snapshot }): VNode {
  const { player, place, pack, house, home } = view;
  const dwelling = home ?? (place.indoors ? house : null);
  return (
    <div class="vitals">
      <div class="gauges">
        <Gauge
          kind="health"
          value={player.health}
          max={player.max_health}
          incoming={player.incoming}
        />
        <Gauge kind="stamina" value={player.stamina} max={player.max_stamina} incoming={0} />
        {game.buttons.has("character") && (
          <button
            type="button"
            class="bare"
            aria-label={say("character")}
            aria-keyshortcuts="C"
            onClick={() => game.openPanel({ type: "character" })}
          />
        )}
      </div>
      <div class="place">
        <h1>{dwelling ? say("your_house", { name: dwelling.name }) : place.name}</h1>
        <p>
          {view.gentle ? say("gently", { depth: depthLabel(game) }) : depthLabel(game)}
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
        onClick={() => game.openPanel({ type: "menu" })}
      >
        <Icon figure={figure("menu")} />
      </button>
    </div>
  );
}

function depthLabel({ runs, view }: Game): string {
  const { phase, place, depth, practice } = view;
  if (runs.tutorial) return say("tutorial");
  const progress = shortProgress(view);
  if (progress) return phase === "choosing" ? say("after_cave", progress) : say("cave", progress);
  if (phase === "choosing") return say("after_depth", { depth });
  if (place.waystation) return say("before_depth", { depth });
  return practice ? say("practice_depth", { depth }) : say("depth", { depth });
}
