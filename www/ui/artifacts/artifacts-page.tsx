import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { ArtifactCard, Entry } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Entries } from "../widgets/info-row.tsx";
import { ArtifactInfo } from "./artifact-info.tsx";

interface HeldProps {
  game: Game;
  isShort?: boolean;
  /** The Artifact for which room is being made, and which may keep a set whole. */
  incoming?: ArtifactCard;
}

/**
 * Lists the held Artifacts, each with a Break button. In a fight it shows only what breaking does,
 * except of one that is charged.
 */
export function HeldArtifacts({ game, isShort, incoming }: HeldProps): VNode {
  const { artifacts, actions, player, home } = game.view;
  const brief = player.hunted;
  const close = (): void => game.closePanel();
  return (
    <ul class="artifact-list" data-brief={brief}>
      {artifacts.map((card, index) => {
        const isCharged = card.charge?.invoke?.obstacle === null;
        const invoke = !home && (isCharged || !brief) && card.charge?.invoke;
        const breakable = actions.some(({ action }) => action.type === "break_artifact");
        return (
          <li key={card.id} data-charged={isCharged}>
            <ArtifactInfo
              card={card}
              detail={brief && !isCharged ? "gasp" : isShort || brief ? "summary" : "full"}
            />
            {!brief &&
              card.themes
                .filter(
                  ({ id, count, needed }) =>
                    count === needed && !incoming?.themes.some((theme) => theme.id === id),
                )
                .map(({ id, name }) => (
                  <small key={id} class="unmet">
                    {say("breaks_set", { name })}
                  </small>
                ))}
            <div class="actions">
              {invoke && (
                <ActionButton
                  game={game}
                  action={invoke.action}
                  idle={!!invoke.obstacle}
                  primary={isCharged}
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
                  shortcut={`${index + 1}`}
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
  // The tutorial asks only for a break, and the details would bury that.
  const isShort = game.runs.tutorial !== null;
  return (
    <>
      <p class="quiet aside">{say(hint)}</p>
      <HeldArtifacts game={game} isShort={isShort} />
      {!player.hunted && !isShort && <Influences game={game} />}
    </>
  );
}

/** Lists the sets that the player is collecting, and their boons and curses. */
function Influences({ game }: { game: Game }): VNode {
  const { themes, boons, curses } = game.view;
  const sets = themes.map(({ name, figure, text, count, needed }) => ({
    name: `${name} ${say("set_progress", { count: Math.min(count, needed), needed })}`,
    figure,
    lines: [count >= needed ? text : say("set_ahead", { needed, text })],
  }));
  const cursed = curses.map(({ name, figure, text, term, boon }) => ({
    name,
    figure,
    lines: [
      `${text} ${term}`,
      ...(boon ? [say("boon_ahead", { name: boon.name, text: boon.text })] : []),
    ],
  }));
  const section = (title: string, entries: Entry[]): VNode | null =>
    entries.length === 0 ? null : (
      <section>
        <h3>{title}</h3>
        <Entries entries={entries} />
      </section>
    );
  return (
    <>
      {section(say("themes"), sets)}
      {section(
        say("boons"),
        boons.map((boon) => ({ ...boon, lines: [boon.text] })),
      )}
      {section(say("help_curses"), cursed)}
    </>
  );
}
