import type { VNode } from "preact";
import type { HouseView } from "../../core/api.ts";
import { drawHomePicture } from "../../map/house/picture.ts";
import { say } from "../../page-content.ts";
import { useCanvas } from "../hooks/use-canvas.ts";

/** A picture of the house with all that is built in it. */
export function HousePicture({ house }: { house: HouseView }): VNode {
  const frame = useCanvas(() => drawHomePicture(house), JSON.stringify([house.stage, house.plots]));
  const built = house.plots.flatMap(({ structure }) => structure?.name ?? []).join(", ");
  const label = say("house_picture", { name: house.name, built });
  return <div class="house-picture" role="img" aria-label={label} ref={frame} />;
}
