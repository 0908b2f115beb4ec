import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { ArtifactPlate } from "./artifact-card.tsx";
import { Deed } from "./sheet.tsx";

/** Each has its own Break, and in a fight only what breaking does, so that panic needs few taps. */
export function HeldArtifacts({ game }: { game: Game }): VNode {
  const { artifacts, actions, player, phase } = game.view;
  const brief = player.hunted && phase === "playing";
  const close = (): void => game.open(null);
  return (
    <ul class="relic-list" data-brief={brief}>
      {artifacts.map((card, index) => {
        const invoke = phase === "playing" && !brief && card.charge?.invoke;
        const breakable = actions.some(({ action }) => action.type === "break_artifact");
        return (
          <li key={card.id}>
            <ArtifactPlate card={card} brief={brief} />
            <div class="deeds">
              {invoke && (
                <Deed game={game} action={invoke.action} idle={!!invoke.obstacle} onDone={close}>
                  {invoke.label}
                </Deed>
              )}
              {breakable && (
                <Deed
                  game={game}
                  action={{ type: "break_artifact", index }}
                  spoken={say("break_named", { name: card.name })}
                  shortcut={phase === "playing" ? `${index + 1}` : `Shift+${index + 1}`}
                  onDone={close}
                >
                  {say("break")}
                </Deed>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

export function ArtifactsPage({ game }: { game: Game }): VNode {
  const { artifacts, player } = game.view;
  const hint = artifacts.length === 0 ? "no_artifacts" : player.hunted ? "panic_hint" : "keep_hint";
  return (
    <>
      <p class="quiet aside">{say(hint)}</p>
      <HeldArtifacts game={game} />
    </>
  );
}
