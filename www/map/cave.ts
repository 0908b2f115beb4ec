import type { Snapshot } from "../core.ts";
import { ambienceOf } from "./ambience.ts";
import { Darkness } from "./darkness.ts";
import { paintFirelight, paintLivedIn } from "./inhabited/props.ts";
import type { Palette } from "./palette.ts";
import { isHushed } from "./player.ts";
import type { Scenery, Shot } from "./scenery.ts";
import { grown, haze, holds } from "./shapes.ts";
import { paintSetting } from "./sites/settings.ts";
import { isSite } from "./sites/sites.ts";
import { Chunks } from "./terrain/chunks.ts";
import { asPainted } from "./terrain/ground.ts";
import { openStudio } from "./terrain/studio.ts";
import { paintWeather } from "./weather.ts";

/** The weather moves on as the player walks, so that it costs no frame of its own. */
const DRIFT_PER_TILE = 0.17;

/** Terrain, lamplight, and the dark over both. */
export class Cave implements Scenery {
  private readonly chunks: Chunks;
  private readonly darkness: Darkness;
  private terrain: Uint8Array = new Uint8Array();
  private isReady = false;

  constructor(private readonly palette: Palette) {
    this.chunks = new Chunks(palette, openStudio());
    this.darkness = new Darkness(palette);
  }

  learn(shown: Snapshot, now: number): void {
    const map = asPainted(shown);
    if (map.terrain.some((tile, index) => tile !== this.terrain[index])) this.chunks.learn(map);
    this.terrain = map.terrain;
    this.darkness.learn(shown.map, now);
  }

  prepare({ view, scale }: Shot): boolean {
    this.isReady ||= !this.chunks.refresh(view, scale, false);
    return this.isReady;
  }

  draw({ pen, scale, view, lamp, now, zooming, still }: Shot, shown: Snapshot): boolean {
    const painting = this.chunks.draw(pen, view, scale, zooming);
    for (const site of shown.things.filter(isSite)) {
      if (holds(grown(view, 3), site)) paintSetting(pen, site, shown.map);
    }
    const nearby = shown.things.filter((thing) => holds(grown(view, 4), thing));
    paintLivedIn(pen, nearby);
    pen.globalCompositeOperation = "overlay";
    haze(pen, lamp.x, lamp.y, 5.6, this.palette.lamp, isHushed(shown.player) ? 0.15 : 0.5);
    pen.globalCompositeOperation = "source-over";
    const lifting = this.darkness.draw(pen, view, lamp, ambienceOf(shown, this.palette), now);
    const { visible, width } = shown.map;
    paintFirelight(pen, nearby, ({ x, y }) => visible[y * width + x] === 1);
    paintWeather(pen, shown, view, still ? 0 : (lamp.x + lamp.y * 1.3) * DRIFT_PER_TILE);
    return painting || lifting;
  }

  finish(): void {
    this.darkness.finish();
  }
}
