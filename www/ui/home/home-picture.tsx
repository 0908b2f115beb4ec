import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { Entry, Figure, HomeView } from "../../core/api.ts";
import { drawHomePicture, fireside, pictureBounds } from "../../map/house/picture.ts";
import { useCanvas } from "../hooks/use-canvas.ts";
import { FiguresLoaded } from "../widgets/icon.tsx";

/** The house or the campfire, with all who live there. `--fire` is how far down the fire is. */
export function HomePicture({ game, home }: { game: Game; home: HomeView }): VNode {
  const { house, company } = game.view;
  const figures = (entries: Pick<Entry, "figure">[]): Figure[] =>
    entries.flatMap(({ figure }) => figure ?? []);
  const household = {
    player: game.view.player.figure,
    companions: figures(company),
    trophies: figures(home.trophies),
    fish: figures(home.catch),
  };
  const subject = JSON.stringify([
    house?.stage,
    house?.plots,
    household,
    useContext(FiguresLoaded),
  ]);
  const frame = useCanvas(() => drawHomePicture(house, household), subject);
  const { top, bottom } = pictureBounds(house);
  const fire = (fireside(house).y + (house ? 0.5 : 0) - top) / (bottom - top);
  return <div class="home-picture" style={{ "--fire": fire }} ref={frame} />;
}
