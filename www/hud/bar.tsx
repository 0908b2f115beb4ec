import type { VNode } from "preact";
import type { Action, MoveView } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { figure, say } from "../page-content.ts";
import { Tool, Wear } from "./tool.tsx";

const MOVES_IN_A_ROW = 6;

/** Two rows under the thumb. The lower never changes; the upper holds moves in a fight. */
export function Bar({ game }: { game: Game }): VNode {
  const { pack, player } = game.view;
  const meal = pack.best_meal === null ? undefined : pack.items[pack.best_meal];
  const eat: Action | null = pack.best_meal === null ? null : { type: "use", slot: pack.best_meal };
  const doubted = (action: Action): "danger" | undefined =>
    game.play.doubts(action) ? "danger" : undefined;
  return (
    <div class="bar">
      {player.hunted && <Moves game={game} />}
      <Tools game={game} />
      <div class="row">
        <Tool
          figure={figure("pack")}
          label={say("pack_count", { used: pack.items.length, slots: pack.slots })}
          shortcut="I"
          onPress={() => game.open({ type: "pack", picked: null })}
        />
        <Tool
          figure={meal?.figure ?? figure("eat")}
          label={pack.meals > 0 ? say("eat_count", { meals: pack.meals }) : say("eat")}
          shortcut="E"
          kind={eat ? doubted(eat) : "idle"}
          onPress={() => {
            if (eat) game.attempt(eat);
            else game.play.dismiss(pack.meals > 0 ? say("no_appetite") : say("no_meal"));
          }}
        />
        <Tool
          figure={figure("wait")}
          label={say("wait")}
          shortcut="Space ."
          kind={doubted({ type: "wait" })}
          onPress={() => game.attempt({ type: "wait" })}
        />
        <Tool
          figure={figure("explore")}
          label={say("explore")}
          shortcut="X"
          kind="main"
          onPress={() => game.braking || game.attempt({ type: "explore" })}
        />
      </div>
    </div>
  );
}

/** Hidden in a fight, not removed, so that its keys still work. */
function Tools({ game }: { game: Game }): VNode {
  const { weapon, shield, hunted } = game.view.player;
  return (
    <div class="row" hidden={hunted}>
      <Tool
        figure={weapon?.figure ?? figure("fists")}
        label={weapon ? say("weapon") : say("fists")}
        shortcut="R"
        onPress={() => game.open({ type: "pack", picked: { hand: "weapon" } })}
      >
        <Wear wear={weapon?.wear} />
      </Tool>
      <Tool
        figure={shield?.figure ?? figure("no_shield")}
        label={shield ? say("shield") : say("no_shield")}
        shortcut="F"
        onPress={() => game.open({ type: "pack", picked: { hand: "shield" } })}
      >
        <Wear wear={shield?.wear} />
      </Tool>
      <Tool
        figure={figure("look")}
        label={say("look")}
        shortcut="V"
        onPress={() => game.lookAround()}
      />
      <Tool
        figure={figure("journal")}
        label={say("journal")}
        shortcut="J"
        onPress={() => game.open({ type: "journal" })}
      />
      <Tool
        figure={figure("map")}
        label={say("map")}
        shortcut="M"
        onPress={() => game.stage.toggleKnownMap()}
      />
    </div>
  );
}

function Moves({ game }: { game: Game }): VNode {
  const { moves, player } = game.view;
  const usable = (move: MoveView): boolean => move.action !== null || move.targets.length > 0;
  // While they all fit, idle moves keep their places, so that no button slides under the thumb.
  const shown = moves.length <= MOVES_IN_A_ROW ? moves : moves.filter(usable);
  const gear = { strike: player.weapon, block: player.shield };
  return (
    <div class="row moves">
      {shown.map((move) => (
        <Tool
          key={move.id}
          figure={move.figure}
          label={move.name}
          spoken={say("move_cost", { name: move.name, stamina: move.stamina })}
          shortcut={"1234567890"[moves.indexOf(move)]}
          kind={
            !usable(move)
              ? "idle"
              : move.action && game.play.doubts(move.action)
                ? "danger"
                : undefined
          }
          pressed={game.aim?.id === move.id}
          onPress={() => game.pickMove(move)}
        >
          <span class="cost">
            <Icon figure={figure("stamina")} />
            {move.stamina}
          </span>
          {(move.id === "strike" || move.id === "block") && <Wear wear={gear[move.id]?.wear} />}
        </Tool>
      ))}
    </div>
  );
}
