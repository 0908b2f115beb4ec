import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { handleIntent } from "../../controller/input/intents.ts";
import type { MapRenderer } from "../../map/renderer.ts";
import { figure, say } from "../../page-content.ts";
import { MoveRows, showsCombatBar } from "../combat/move-buttons.tsx";
import { PowerButton } from "../combat/power-button.tsx";
import { RestButton } from "../combat/rest-button.tsx";
import { CraftButton } from "../crafting/craft-button.tsx";
import { BuildButton, ClimbButton, LentButtons } from "../house/house-buttons.tsx";
import { ExploreButton } from "../movement/explore-button.tsx";
import { GearButton } from "../pack/gear-button.tsx";
import { EatButton, PackButton } from "../pack/pack-buttons.tsx";
import { PuzzleButtons, quietChamber } from "../puzzles/puzzle-buttons.tsx";
import { PeopleButtons } from "../waystation/people-buttons.tsx";
import { BarButton } from "../widgets/bar-button.tsx";

interface BarProps {
  game: Game;
  map: MapRenderer;
}

/**
 * The rows of buttons at the bottom.
 * The lowest row never changes, and the tools give way to a fight's moves or a chamber's buttons.
 */
export function Bar({ game, map }: BarProps): VNode {
  if (game.view.place.at_home) return <HomeBar game={game} />;
  const chamber = quietChamber(game.view);
  return (
    <div class="bar">
      <LentButtons game={game} />
      <PeopleButtons game={game} />
      {showsCombatBar(game.view) && <MoveRows game={game} />}
      {chamber && (
        <div class="row puzzle-row">
          <PuzzleButtons game={game} puzzle={chamber} />
        </div>
      )}
      <ToolRow game={game} map={map} />
      <div class="row">
        <PackButton game={game} />
        <EatButton game={game} />
        <PowerButton game={game} />
        <RestButton game={game} />
        <ExploreButton game={game} />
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

/** In a fight or a chamber this row is hidden but not removed, so that its keyboard shortcuts still work. */
function ToolRow({ game, map }: BarProps): VNode {
  return (
    <div class="row tool-row" hidden={showsCombatBar(game.view) || !!quietChamber(game.view)}>
      <GearButton game={game} gear="weapon" />
      <GearButton game={game} gear="mattock" />
      <GearButton game={game} gear="rod" />
      <CraftButton game={game} />
      <BarButton
        figure={figure("look")}
        label={say("look")}
        shortcut="V"
        onPress={() => handleIntent(game, { type: "look_around" })}
      />
      <BarButton
        figure={figure("journal")}
        label={say("journal")}
        shortcut="J"
        onPress={() => game.openPanel({ type: "journal" })}
      />
      <BarButton
        figure={figure("map")}
        label={say("map")}
        shortcut="M"
        onPress={() => map.toggleKnownMap()}
      />
    </div>
  );
}
