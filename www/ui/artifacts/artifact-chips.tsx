import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** A chip for each curse, with how much of its term is left. */
export function CurseChips({ game }: { game: Game }): VNode {
  const { curses } = game.view;
  return (
    <>
      {curses.map(({ id, name, figure, text, lasts, term }) => (
        <button
          type="button"
          key={id}
          class="bare chip"
          aria-label={say("curse_chip", { name, term })}
          onClick={() => game.showMessage(say("curse_told", { name, text, term }))}
        >
          <span class="tag" style={{ color: figure.tint }}>
            <Icon figure={figure} />
            <span class="status-name optional">{name}</span> {lasts}
          </span>
        </button>
      ))}
    </>
  );
}

export function BoonChips({ game }: { game: Game }): VNode {
  return (
    <>
      {game.view.boons.map(({ id, name, figure, text }) => (
        <button
          type="button"
          key={id}
          class="bare chip"
          aria-label={say("boon_chip", { name })}
          onClick={() => game.showMessage(say("boon_told", { name, text }))}
        >
          <span class="tag" style={{ color: figure.tint }}>
            <Icon figure={figure} />
            <span class="status-name optional">{name}</span>
          </span>
        </button>
      ))}
    </>
  );
}

/** One chip with the icon of every Artifact held. It folds into two rows when space is short. */
export function ArtifactsChip({ game }: { game: Game }): VNode | null {
  const { artifacts } = game.view;
  if (artifacts.length === 0) return null;
  const pairs = Math.ceil(artifacts.length / 2);
  return (
    <button
      type="button"
      class="bare chip artifacts-chip"
      style={{ "--pairs": pairs }}
      aria-keyshortcuts="Backspace"
      aria-label={`${say("artifacts")}: ${artifacts.map(({ name }) => name).join(", ")}`}
      onClick={() => game.openPanel({ type: "artifacts" })}
    >
      {[artifacts.slice(0, pairs), artifacts.slice(pairs)].map((half, index) => (
        <span key={index}>
          {half.map(({ id, figure }) => (
            <Icon key={id} figure={figure} />
          ))}
        </span>
      ))}
    </button>
  );
}
