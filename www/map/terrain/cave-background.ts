import type { Background, BackgroundFrame } from "../background.ts";
import { paintFirelight, paintPropGround } from "../camps/props.ts";
import { lightingOf } from "../climate/lighting.ts";
import { paintWeather } from "../climate/weather.ts";
import { contains, expand } from "../drawing/shapes.ts";
import type { DrawnView } from "../drawn-view.ts";
import { isSite } from "../gathering/sites.ts";
import { paintSurroundings } from "../gathering/surroundings.ts";
import { type Palette, withHighContrast } from "../palette.ts";
import { isLowPower } from "../player/player.ts";
import { Chunks } from "./chunks.ts";
import { Darkness } from "./darkness.ts";
import { paintableMap } from "./ground.ts";
import { Lamplight } from "./lamplight.ts";
import { sharedTerrainWorker } from "./worker-client.ts";

/** The weather is animated by the player's walking, so that it needs no frames of its own. */
const DRIFT_PER_TILE = 0.17;

/** Draws a cave's terrain, then lamplight, darkness, firelight and weather. */
export class CaveBackground implements Background {
  private readonly chunks: Chunks;
  private readonly darkness: Darkness;
  private readonly lamplight: Lamplight;
  private terrain: Uint8Array = new Uint8Array();
  private isReady = false;

  constructor(
    private readonly palette: Palette,
    private readonly highContrast: boolean,
  ) {
    this.chunks = new Chunks(
      highContrast ? withHighContrast(palette) : palette,
      sharedTerrainWorker(),
    );
    this.darkness = new Darkness(palette);
    this.lamplight = new Lamplight(palette.lamp);
  }

  update(view: DrawnView, now: number): void {
    const map = paintableMap(view);
    if (map.terrain.some((tile, index) => tile !== this.terrain[index])) this.chunks.update(map);
    this.terrain = map.terrain;
    this.darkness.update(view.map, now);
  }

  prepare({ canvasArea, scale }: BackgroundFrame): boolean {
    this.isReady ||= !this.chunks.refresh(canvasArea, scale, false);
    return this.isReady;
  }

  draw(frame: BackgroundFrame, view: DrawnView): boolean {
    const { ctx, scale, canvasArea, lamp, now, zooming, reducedMotion } = frame;
    ctx.lineJoin = "round";
    ctx.lineCap = "round";
    // Unexplored ground, which is often half of the canvas, keeps the night that a frame starts
    // from.
    const known = this.darkness.knownPartOf(canvasArea);
    ctx.save();
    ctx.beginPath();
    ctx.rect(known.left, known.top, known.right - known.left, known.bottom - known.top);
    ctx.clip();
    const painting = this.chunks.draw(ctx, canvasArea, scale, zooming);
    for (const site of view.things.filter(isSite)) {
      if (contains(expand(canvasArea, 3), site)) paintSurroundings(ctx, site, view.map);
    }
    const nearby = view.things.filter((thing) => contains(expand(canvasArea, 4), thing));
    paintPropGround(ctx, nearby);
    this.lamplight.draw(frame, isLowPower(view.player) ? 0.15 : 0.5);
    const lighting = lightingOf(view, this.palette, this.highContrast);
    const isFading = this.darkness.draw(ctx, known, lamp, lighting, now);
    ctx.restore();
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

  dispose(): void {
    this.chunks.dispose();
    this.lamplight.dispose();
  }
}
