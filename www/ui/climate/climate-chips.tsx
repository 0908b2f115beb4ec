import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/**
 * The glow's dial, which fills as its phase passes, and the weather's chip.
 * Both open the climate panel.
 */
export function ClimateChips({ game }: { game: Game }): VNode | null {
  const { glow, weather, place } = game.view;
  if (place.indoors) return null;
  const explain = (): void => game.openPanel({ type: "climate" });
  return (
    <>
      <button
        type="button"
        class="bare chip"
        aria-label={say("glow_named", { name: glow.name })}
        aria-keyshortcuts="/"
        onClick={explain}
      >
        <span class="dial" style={{ color: glow.figure.tint, "--gone": `${glow.percent}%` }}>
          <Icon figure={glow.figure} />
        </span>
      </button>
      {weather && (
        <button
          type="button"
          class="bare chip"
          aria-label={say("weather_named", { name: weather.name })}
          onClick={explain}
        >
          <span class="tag" style={{ color: weather.figure.tint }}>
            <Icon figure={weather.figure} />
            <span class="optional">{weather.name}</span>
          </span>
        </button>
      )}
    </>
  );
}
