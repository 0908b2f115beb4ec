import type { VNode } from "preact";
import type { HouseView } from "../core.ts";
import { portraitOf } from "../map/house/portrait.ts";
import { say } from "../page-content.ts";
import { usePicture } from "./use-picture.ts";

export function HousePicture({ house }: { house: HouseView }): VNode {
  const frame = usePicture(() => portraitOf(house), JSON.stringify([house.stage, house.plots]));
  const built = house.plots.flatMap(({ structure }) => structure?.name ?? []).join(", ");
  const label = say("house_picture", { name: house.name, built });
  return <div class="house-picture" role="img" aria-label={label} ref={frame} />;
}
