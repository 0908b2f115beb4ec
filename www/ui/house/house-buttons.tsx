// The house's buttons in the bar and in the map's corner.

import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { canGrow } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";

/**
 * Climbs into the house, or out of it after a siege.
 * With no house yet, it offers one that can be paid for.
 */
export function HouseCornerButton({ game }: { game: Game }): VNode | null {
  const { pack, player } = game.view;
  if (player.hunted) return null;
  if (pack.climb) return pack.climb.obstacle ? null : <ClimbButton game={game} />;
  if (!pack.growth || !canGrow(pack)) return null;
  return (
    <BarButton
      figure={pack.growth.figure}
      label={say("grow")}
      shortcut="Y"
      kind="charged"
      onPress={() => game.openPanel({ type: "house" })}
    />
  );
}

export function ClimbButton({ game }: { game: Game }): VNode | null {
  const { pack, place } = game.view;
  const { climb } = pack;
  if (!climb) return null;
  return (
    <BarButton
      figure={place.indoors ? figure("climb_out") : figure("house")}
      label={climb.label}
      shortcut="Y"
      kind={game.play.awaitsConfirm(climb.action) ? "danger" : place.indoors ? "main" : undefined}
      onPress={() => game.attempt(climb.action)}
    />
  );
}

/** Opens the blueprints for the nearest empty plot, or says why there is none. */
export function BuildButton({ game }: { game: Game }): VNode {
  const { house, player } = game.view;
  const [nearest] = (house?.plots ?? [])
    .map(({ at, structure }, plot) => ({
      plot,
      structure,
      distance: Math.hypot(at.x - player.x, at.y - player.y),
    }))
    .filter(({ structure }) => !structure)
    .sort((a, b) => a.distance - b.distance);
  return (
    <BarButton
      figure={figure("build")}
      label={say("build")}
      ariaLabel={say("build_nearest")}
      shortcut="B"
      kind={nearest ? undefined : "idle"}
      onPress={() =>
        nearest
          ? game.openPanel({ type: "blueprints", plot: nearest.plot })
          : game.play.setMessage(game.view.pack.growth ? say("no_plot") : say("no_plot_ever"))
      }
    />
  );
}

/**
 * The actions that structures lend in a siege. Each works once, so the first tap only describes it.
 */
export function LentButtons({ game }: { game: Game }): VNode | null {
  const { view, play } = game;
  if (view.lent.length === 0) return null;
  return (
    <div class="row lent">
      {view.lent.map(({ figure, text, order: choice }, index) => {
        const description = say("lent_told", { name: choice.label, text });
        const [isDescribed, needsConfirm] = [
          play.message === description,
          play.awaitsConfirm(choice.action),
        ];
        return (
          <BarButton
            key={choice.label}
            figure={figure}
            label={choice.label}
            shortcut={`Shift+${(index + 1) % 10}`}
            kind={needsConfirm ? "danger" : undefined}
            pressed={isDescribed}
            onPress={() => {
              if (isDescribed || needsConfirm) game.attempt(choice.action);
              else game.showMessage(description);
            }}
          />
        );
      })}
    </div>
  );
}
