import type { VNode } from "preact";
import type { Action } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { bySlot, canGrow, isAtHome } from "../game/house.ts";
import { figure, say } from "../page-content.ts";
import { GearButton } from "./gear.tsx";
import { BuildButton, ClimbButton, Lent } from "./house.tsx";
import { isAtBlows, Moves } from "./moves.tsx";
import { Roster } from "./roster.tsx";
import { Cost, Harm, Tool } from "./tool.tsx";

/** The rows under the thumb. The lowest never changes; in a fight, moves replace the tools. */
export function Bar({ game }: { game: Game }): VNode {
  if (isAtHome(game.view)) return <HomeBar game={game} />;
  return (
    <div class="bar">
      <Lent game={game} />
      <Roster game={game} />
      {isAtBlows(game.view) && <Moves game={game} />}
      <Tools game={game} />
      <div class="row">
        <PackButton game={game} />
        <EatButton game={game} />
        <PowerButton game={game} />
        <Tool
          figure={figure("wait")}
          label={say("rest")}
          spoken={say("rest")}
          shortcut="Space ."
          kind={game.play.doubts({ type: "wait" }) ? "danger" : undefined}
          onPress={() => game.attempt({ type: "wait" })}
        >
          <Harm game={game} action={{ type: "wait" }} />
        </Tool>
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

/** Time stands still in the house, so there is no resting, power or exploring. */
function HomeBar({ game }: { game: Game }): VNode {
  return (
    <div class="bar">
      <div class="row">
        <PackButton game={game} />
        <EatButton game={game} />
        <CraftButton game={game} />
        <BuildButton game={game} />
        <ClimbButton game={game} />
      </div>
    </div>
  );
}

function PackButton({ game }: { game: Game }): VNode {
  const { pack } = game.view;
  return (
    <Tool
      figure={figure("pack")}
      label={say("pack")}
      spoken={say("pack_count", { used: pack.items.length, slots: pack.slots })}
      shortcut="I"
      onPress={() => game.open({ type: "pack", picked: null })}
    >
      <span class="cost quiet">{pack.items.length}</span>
      {canGrow(pack) && (
        <span class="can-grow">
          <Icon figure={figure("gem")} />
        </span>
      )}
    </Tool>
  );
}

function EatButton({ game }: { game: Game }): VNode {
  const { pack } = game.view;
  const meal = pack.best_meal === null ? undefined : bySlot(pack)[pack.best_meal];
  const eat: Action | null = pack.best_meal === null ? null : { type: "use", slot: pack.best_meal };
  return (
    <Tool
      figure={meal?.figure ?? figure("eat")}
      label={pack.meals > 0 ? say("eat_count", { meals: pack.meals }) : say("eat")}
      shortcut="E"
      kind={!eat ? "idle" : game.play.doubts(eat) ? "danger" : undefined}
      onPress={() => {
        if (eat) game.attempt(eat);
        else
          game.play.dismiss(pack.meals > 0 ? say("no_appetite") : (pack.no_meal ?? say("no_meal")));
      }}
    />
  );
}

function CraftButton({ game }: { game: Game }): VNode {
  const count = game.view.actions.filter(({ action }) => action.type === "craft").length;
  return (
    <Tool
      figure={figure("craft")}
      label={say("craft")}
      spoken={say("craft_count", { count })}
      shortcut="H"
      onPress={() => game.open({ type: "craft", role: null })}
    >
      {count > 0 && <span class="cost ready">{count}</span>}
    </Tool>
  );
}

function PowerButton({ game }: { game: Game }): VNode | null {
  const { stops, stop, burn } = game.view.player.power;
  const current = stops[stop];
  if (!current) return null;
  const { name } = current;
  return (
    <Tool
      figure={current.figure}
      label={name}
      spoken={burn > 0 ? say("power_burning", { name, burn }) : say("power_at", { name })}
      shortcut="P"
      kind={burn > 0 ? "burning" : undefined}
      onPress={() => game.open({ type: "power" })}
    >
      {burn > 0 && <Cost stamina={`−${burn}`} />}
      <span class="pips" style={{ color: current.figure.tint }}>
        {stops.map(({ level }, index) => (
          <span key={level} data-lit={index <= stop} />
        ))}
      </span>
    </Tool>
  );
}

/** Hidden in a fight, not removed, so that its keys still work. */
function Tools({ game }: { game: Game }): VNode {
  return (
    <div class="row tools" hidden={isAtBlows(game.view)}>
      <GearButton game={game} gear="weapon" />
      <GearButton game={game} gear="mattock" />
      <GearButton game={game} gear="rod" />
      <CraftButton game={game} />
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
