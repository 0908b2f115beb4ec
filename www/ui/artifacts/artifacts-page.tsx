import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { ArtifactInfo } from "./artifact-info.tsx";

/**
 * Lists the held Artifacts, each with a Break button. In a fight it shows only what breaking does,
 * except of one that is charged.
 */
export function HeldArtifacts({ game }: { game: Game }): VNode {
  const { artifacts, actions, player, phase } = game.view;
  const brief = player.hunted && phase === "playing";
  const close = (): void => game.closePanel();
  return (
    <ul class="artifact-list" data-brief={brief}>
      {artifacts.map((card, index) => {
        const isCharged = card.charge?.invoke?.obstacle === null;
        const invoke = phase === "playing" && (isCharged || !brief) && card.charge?.invoke;
        const breakable = actions.some(({ action }) => action.type === "break_artifact");
        return (
          <li key={card.id}>
            <ArtifactInfo card={card} brief={brief && !isCharged} />
            <div class="actions">
              {invoke && (
                <ActionButton
                  game={game}
                  action={invoke.action}
                  idle={!!invoke.obstacle}
                  onDone={close}
                >
                  {invoke.label}
                </ActionButton>
              )}
              {breakable && (
                <ActionButton
                  game={game}
                  action={{ type: "break_artifact", index }}
                  ariaLabel={say("break_named", { name: card.name })}
                  shortcut={phase === "playing" ? `${index + 1}` : `Shift+${index + 1}`}
                  onDone={close}
                >
                  {say("break")}
                </ActionButton>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** The Artifacts tab of the pack's panel. */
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
