import type { VNode } from "preact";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";

/** The glow's dial, which fills as its phase passes, and the weather. Either explains both. */
export function Climate({ game }: { game: Game }): VNode | null {
  const { glow, weather, place } = game.view;
  if (place.indoors) return null;
  const explain = (): void => game.open({ type: "climate" });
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
            <span class="spare">{weather.name}</span>
          </span>
        </button>
      )}
    </>
  );
}
