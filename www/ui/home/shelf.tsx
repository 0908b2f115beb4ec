import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { ThemeTag } from "../artifacts/theme-tag.tsx";
import { CompanyChips } from "../company/company-chips.tsx";
import { Icon } from "../widgets/icon.tsx";

const THEMES_SHOWN = 2;

/** The player's Artifacts on a plank, with their boons, curses and fullest sets. A tap lists them. */
export function Shelf({ game }: { game: Game }): VNode {
  const { artifacts, artifact_places, themes, boons, curses } = game.view;
  const places = Array.from(
    { length: Math.max(artifact_places, artifacts.length) },
    (_, index) => artifacts[index],
  );
  const held = say("artifacts_count", { held: artifacts.length, places: artifact_places });
  return (
    <div class="shelf">
      <button
        type="button"
        class="bare"
        aria-label={[held, ...artifacts.map(({ name }) => name)].join(", ")}
        aria-keyshortcuts="Backspace"
        onClick={() => game.openPanel({ type: "artifacts" })}
      >
        {places.map((card, index) => (
          <span key={card?.id ?? index} class="ornament" style={{ color: card?.figure.tint }}>
            {card && <Icon figure={card.figure} />}
          </span>
        ))}
        <span class="charms">
          {[...boons, ...curses].map(({ name, figure }) => (
            <Icon key={name} figure={figure} />
          ))}
        </span>
        <span class="sets">
          {artifacts.length === 0 && themes.length === 0 && <small>{held}</small>}
          {themes.slice(0, THEMES_SHOWN).map((theme) => (
            <ThemeTag key={theme.id} theme={theme} />
          ))}
        </span>
      </button>
      <CompanyChips game={game} />
    </div>
  );
}
