import type { Snapshot } from "../../core/api.ts";
import type { Background, BackgroundFrame } from "../background.ts";
import { paintFirelight, paintPropGround } from "../camps/props.ts";
import { lightingOf } from "../climate/lighting.ts";
import { paintWeather } from "../climate/weather.ts";
import { contains, expand, softDisc } from "../drawing/shapes.ts";
import { isSite } from "../gathering/sites.ts";
import { paintSurroundings } from "../gathering/surroundings.ts";
import type { Palette } from "../palette.ts";
import { isLowPower } from "../player/player.ts";
import { Chunks } from "./chunks.ts";
import { Darkness } from "./darkness.ts";
import { paintableMap } from "./ground.ts";
import { sharedTerrainWorker } from "./worker-client.ts";

/** The weather is animated by the player's walking, so that it needs no frames of its own. */
const DRIFT_PER_TILE = 0.17;

/** Draws a cave's terrain, then lamplight, darkness, firelight and weather. */
export class CaveBackground implements Background {
  private readonly chunks: Chunks;
  private readonly darkness: Darkness;
  private terrain: Uint8Array = new Uint8Array();
  private isReady = false;

  constructor(private readonly palette: Palette) {
    this.chunks = new Chunks(palette, sharedTerrainWorker());
    this.darkness = new Darkness(palette);
  }

  update(view: Snapshot, now: number): void {
    const map = paintableMap(view);
    if (map.terrain.some((tile, index) => tile !== this.terrain[index])) this.chunks.update(map);
    this.terrain = map.terrain;
    this.darkness.update(view.map, now);
  }

  prepare({ canvasArea, scale }: BackgroundFrame): boolean {
    this.isReady ||= !this.chunks.refresh(canvasArea, scale, false);
    return this.isReady;
  }

  draw(
    { ctx, scale, canvasArea, lamp, now, zooming, reducedMotion }: BackgroundFrame,
    view: Snapshot,
  ): boolean {
    const painting = this.chunks.draw(ctx, canvasArea, scale, zooming);
    for (const site of view.things.filter(isSite)) {
      if (contains(expand(canvasArea, 3), site)) paintSurroundings(ctx, site, view.map);
    }
    const nearby = view.things.filter((thing) => contains(expand(canvasArea, 4), thing));
    paintPropGround(ctx, nearby);
    ctx.globalCompositeOperation = "overlay";
    softDisc(ctx, lamp.x, lamp.y, 5.6, this.palette.lamp, isLowPower(view.player) ? 0.15 : 0.5);
    ctx.globalCompositeOperation = "source-over";
    const isFading = this.darkness.draw(ctx, canvasArea, lamp, lightingOf(view, this.palette), now);
    const { visible, width } = view.map;
    paintFirelight(ctx, nearby, ({ x, y }) => visible[y * width + x] === 1);
    paintWeather(
      ctx,
      view,
      canvasArea,
      reducedMotion ? 0 : (lamp.x + lamp.y * 1.3) * DRIFT_PER_TILE,
    );
    return painting || isFading;
  }

  finish(): void {
    this.darkness.finish();
  }
}
