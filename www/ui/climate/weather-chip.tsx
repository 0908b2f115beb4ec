import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Snapshot, WeatherView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** Says what the weather does, but only while that could change a plan. A tap explains it. */
export function WeatherChip({ game }: { game: Game }): VNode | null {
  const { weather, place } = game.view;
  const effect = weather && !place.indoors && effectNow(game.view, weather);
  if (!effect) return null;
  return (
    <button
      type="button"
      class="bare chip"
      aria-label={effect}
      onClick={() => game.openPanel({ type: "climate" })}
    >
      <span class="tag" style={{ color: weather.figure.tint }}>
        <Icon figure={weather.figure} />
        <span class="optional">{effect}</span>
      </span>
    </button>
  );
}

function effectNow(view: Snapshot, weather: WeatherView): string | false {
  const { player, creatures, moves, things, map } = view;
  const canMine = things.some(
    ({ kind, site, x, y }) => kind === "outcrop" && site?.work && map.visible[y * map.width + x],
  );
  const canThrow = moves.some(({ id, targets }) => id === "throw" && targets.length > 0);
  switch (weather.id) {
    case "dripping":
      return !player.hunted && creatures.length > 0 && say("weather_covers");
    case "draught":
      if (canThrow && creatures.length > 0) return say("weather_carries");
      return canMine && !player.hunted && say("weather_echoes");
    case "spores":
      return player.hunted && say("weather_tires");
    case "mist":
      // The map shows how far the player sees.
      return false;
    default:
      return weather.text;
  }
}
