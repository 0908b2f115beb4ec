import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { canGrow } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";

/** In the map's corner: the way into the house, or to a first one that can be paid for. */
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

/** Opens the nearest empty plot, or with none, the page that grows the pack. */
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

/** Each is lent once and is new to the player, so the first tap says what it does. */
export function LentButtons({ game }: { game: Game }): VNode | null {
  const { view, play } = game;
  if (view.lent.length === 0) return null;
  return (
    <div class="row lent">
      {view.lent.map(({ figure, text, order }, index) => {
        const description = say("lent_told", { name: order.label, text });
        const [isDescribed, needsConfirm] = [
          play.message === description,
          play.awaitsConfirm(order.action),
        ];
        return (
          <BarButton
            key={order.label}
            figure={figure}
            label={order.label}
            shortcut={`Shift+${(index + 1) % 10}`}
            kind={needsConfirm ? "danger" : undefined}
            pressed={isDescribed}
            onPress={() => {
              if (isDescribed || needsConfirm) game.attempt(order.action);
              else game.showMessage(description);
            }}
          />
        );
      })}
    </div>
  );
}
