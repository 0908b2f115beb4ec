// Explains moves, and lets the player choose which to carry.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { MoveEntry } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

function useMoves(game: Game): MoveEntry[] {
  return useMemo(() => game.play.query({ type: "character" }).moves, [game.view]);
}

/** Explains one move. A long press on the move's button opens it. */
export function MovePanel({ game, name }: { game: Game; name: string }): VNode {
  return (
    <Panel game={game} title={say("move")} kind="peek">
      <MoveList game={game} moves={useMoves(game).filter((move) => move.name === name)} />
    </Panel>
  );
}

/** Asks whether to carry a move that has been learnt with every place taken. */
export function CarryPanel({ game, id }: { game: Game; id: string }): VNode {
  const close = (): void => game.closePanel();
  const later = (
    <button type="button" onClick={close}>
      {say("carry_later")}
    </button>
  );
  return (
    <Panel game={game} title={say("carry")} kind="peek" name="carrying" footer={later}>
      <p class="quiet">{say("carry_hint")}</p>
      <MoveList
        game={game}
        moves={useMoves(game).filter((move) => move.id === id)}
        onDone={close}
      />
    </Panel>
  );
}

/** Lists every move, for the pack and the character sheet. Those that could be swapped come first. */
export function KnownMoves({ game }: { game: Game }): VNode {
  const moves = useMoves(game);
  const learnt = moves.filter(({ locked }) => locked === null);
  const carried = learnt.filter(({ place }) => place !== null);
  const groups: [heading: string, moves: MoveEntry[]][] = [
    [say("moves_spare"), learnt.filter(({ carry }) => carry.length > 0)],
    [say("moves_carried"), carried.sort((a, b) => (a.place ?? 0) - (b.place ?? 0))],
    [say("moves_always"), learnt.filter(({ place, carry }) => place === null && !carry.length)],
    [say("moves_locked"), moves.filter(({ locked }) => locked !== null)],
  ];
  return (
    <>
      {groups.flatMap(([heading, group]) =>
        group.length > 0
          ? [
              <h3 key={heading}>{heading}</h3>,
              <MoveList key={`${heading} list`} game={game} moves={group} />,
            ]
          : [],
      )}
    </>
  );
}

interface MoveListProps {
  game: Game;
  moves: MoveEntry[];
  onDone?(): void;
}

function MoveList({ game, moves, onDone = () => {} }: MoveListProps): VNode {
  return (
    <ul class="entries move-list">
      {moves.map(({ name, figure: look, text, stamina, percent, locked, carry }) => (
        <li key={name}>
          <InfoRow
            figure={locked === null ? look : { ...look, tint: figure("no_shield").tint }}
            name={name}
            aside={
              percent > 0
                ? say("move_force", { stamina, percent })
                : say("move_stamina", { stamina })
            }
          >
            <span class={locked === null ? undefined : "quiet"}>{text}</span>
            {locked !== null && (
              <span>
                <b>{say("unlock")}</b> {locked}
              </span>
            )}
          </InfoRow>
          {carry.length > 0 && (
            <div class="carry">
              {carry.map(({ action, label, obstacle }, place) => (
                <ActionButton
                  key={label}
                  game={game}
                  action={action}
                  ariaLabel={say("carry_named", { name, instead: label })}
                  shortcut={`${place + 1}`}
                  idle={obstacle !== null}
                  onDone={onDone}
                >
                  {label}
                </ActionButton>
              ))}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
