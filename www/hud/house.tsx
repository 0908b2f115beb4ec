import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { canGrow } from "../game/house.ts";
import { figure, say } from "../page-content.ts";
import { Tool } from "./tool.tsx";

/** In the map's corner: the way into the house, or to a first one that can be paid for. */
export function WayIn({ game }: { game: Game }): VNode | null {
  const { pack, player } = game.view;
  if (player.hunted) return null;
  if (pack.climb) return pack.climb.obstacle ? null : <ClimbButton game={game} />;
  if (!pack.growth || !canGrow(pack)) return null;
  return (
    <Tool
      figure={pack.growth.figure}
      label={say("grow")}
      shortcut="Y"
      kind="charged"
      onPress={() => game.open({ type: "house" })}
    />
  );
}

export function ClimbButton({ game }: { game: Game }): VNode | null {
  const { pack, place } = game.view;
  const { climb } = pack;
  if (!climb) return null;
  return (
    <Tool
      figure={place.indoors ? figure("climb_out") : figure("house")}
      label={climb.label}
      shortcut="Y"
      kind={game.play.doubts(climb.action) ? "danger" : place.indoors ? "main" : undefined}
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
    <Tool
      figure={figure("build")}
      label={say("build")}
      spoken={say("build_nearest")}
      shortcut="B"
      kind={nearest ? undefined : "idle"}
      onPress={() =>
        nearest
          ? game.open({ type: "blueprints", plot: nearest.plot })
          : game.play.dismiss(game.view.pack.growth ? say("no_plot") : say("no_plot_ever"))
      }
    />
  );
}

/** Each is lent once and is new to the player, so the first tap says what it does. */
export function Lent({ game }: { game: Game }): VNode | null {
  const { view, play } = game;
  if (view.lent.length === 0) return null;
  return (
    <div class="row lent">
      {view.lent.map(({ figure, text, order }, index) => {
        const words = say("lent_told", { name: order.label, text });
        const [told, doubted] = [play.remark === words, play.doubts(order.action)];
        return (
          <Tool
            key={order.label}
            figure={figure}
            label={order.label}
            shortcut={`Shift+${(index + 1) % 10}`}
            kind={doubted ? "danger" : undefined}
            pressed={told}
            onPress={() => {
              if (told || doubted) game.attempt(order.action);
              else game.cancel(words);
            }}
          />
        );
      })}
    </div>
  );
}
