import type { MapView } from "../../core/api.ts";
import { Tile } from "../../core/tiles.ts";
import type { Lighting } from "../climate/lighting.ts";
import { blankBitmap, type Context2D } from "../drawing/bitmap.ts";
import { rgb } from "../drawing/colour.ts";
import { type Area, clamp, eachTile, expand, type Point } from "../drawing/shapes.ts";
import { NIGHT, type Palette } from "../palette.ts";

const FADE_MS = 170;
/** The map is padded with this many unseen tiles, so that sampling needs no bounds checks. */
const BORDER = 4;
/**
 * Each tile has three values from 0 to 1: whether it is known, is in sight, and gives its own
 * light.
 */
const [KNOWN, SEEN, GLOWING, FIELDS] = [0, 1, 2, 3];

/**
 * The fog of war. It is clear at the lamp, blue over remembered ground and opaque over the
 * unexplored. It is computed at a few samples per tile and stretched, so that it has no hard edges.
 */
export class Darkness {
  private readonly ctx: Context2D = blankBitmap(1);
  private image = new ImageData(1, 1);
  private width = 0;
  private height = 0;
  private shown = new Float32Array();
  private wanted = new Float32Array();
  private settlesAt = 0;
  private drawnAt = 0;

  constructor(private readonly palette: Palette) {}

  update({ width, height, terrain, visible }: MapView, now: number): void {
    this.width = width + 2 * BORDER;
    this.height = height + 2 * BORDER;
    const wanted = new Float32Array(this.width * this.height * FIELDS);
    const row = this.width * FIELDS;
    const neighbours = [-row, 0, row].flatMap((down) => [down - FIELDS, down, down + FIELDS]);
    const cell = (index: number): number =>
      (Math.floor(index / width) + BORDER) * row + ((index % width) + BORDER) * FIELDS;
    const spill = (at: number, value: number): void => {
      for (const step of neighbours) wanted[at + step] = Math.max(wanted[at + step] ?? 0, value);
    };
    terrain.forEach((tile, index) => {
      if (tile === Tile.unseen) return;
      const at = cell(index);
      // A wall's top lies behind its tile, so what is known of a wall reaches a little further.
      if (tile === Tile.rock) spill(at + KNOWN, 0.42);
      if (tile === Tile.rock && visible[index]) spill(at + SEEN, 0.4);
      if (tile === Tile.lava) spill(at + GLOWING, 0.6);
      wanted[at + KNOWN] = 1;
      if (visible[index]) wanted[at + SEEN] = 1;
      const alive = this.palette.glows && (tile === Tile.growth || tile === Tile.pillar);
      if (tile === Tile.lava || alive) wanted[at + GLOWING] = 1;
    });
    // Most turns of a fight change nothing in sight, and need no frames for a fade.
    if (wanted.every((value, index) => value === this.wanted[index])) return;
    if (this.shown.length !== wanted.length) this.shown = wanted.slice();
    this.wanted = wanted;
    this.drawnAt = now;
    this.settlesAt = now + FADE_MS;
  }

  finish(): void {
    this.shown.set(this.wanted);
    this.settlesAt = 0;
  }

  /** Returns the whole tiles of `area` outside which the darkness is opaque. There may be none. */
  knownPartOf(area: Area): Area {
    const { wanted, width, height } = this;
    const tiles = {
      left: Math.max(-BORDER, Math.floor(area.left) - 1),
      top: Math.max(-BORDER, Math.floor(area.top) - 1),
      right: Math.min(width - BORDER, area.right + 1),
      bottom: Math.min(height - BORDER, area.bottom + 1),
    };
    const known = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    eachTile(tiles, (x, y) => {
      const value = wanted[((y + BORDER) * width + x + BORDER) * FIELDS + KNOWN];
      if (!value) return;
      // A tile that is fully known is blurred into its neighbours.
      const blur = value === 1 ? 1 : 0;
      known.left = Math.min(known.left, x - blur);
      known.top = Math.min(known.top, y - blur);
      known.right = Math.max(known.right, x + 1 + blur);
      known.bottom = Math.max(known.bottom, y + 1 + blur);
    });
    return known.left < known.right ? known : { left: 0, top: 0, right: 0, bottom: 0 };
  }

  /**
   * Shades `tiles`, on a context whose unit is a tile. Returns whether the darkness is still
   * fading.
   */
  draw(ctx: Context2D, tiles: Area, lamp: Point, lighting: Lighting, now: number): boolean {
    this.advanceFade(now);
    const area = expand(tiles, 1);
    const [across, down] = [area.right - area.left, area.bottom - area.top];
    const samples = clamp(Math.floor(Math.sqrt(8000 / (across * down))), 2, 4);
    if (this.image.width !== across * samples || this.image.height !== down * samples) {
      this.image = new ImageData(across * samples, down * samples);
    }
    const { image } = this;
    this.shade(image, area, samples, lamp, lighting);
    const { canvas } = this.ctx;
    if (canvas.width !== image.width) canvas.width = image.width;
    if (canvas.height !== image.height) canvas.height = image.height;
    this.ctx.putImageData(image, 0, 0);
    ctx.drawImage(canvas, area.left, area.top, across, down);
    return this.settlesAt > 0;
  }

  private advanceFade(now: number): void {
    if (this.settlesAt === 0) return;
    if (now >= this.settlesAt) {
      this.finish();
      return;
    }
    const share = Math.max(0, now - this.drawnAt) / (this.settlesAt - this.drawnAt);
    const { shown, wanted } = this;
    for (let i = 0; i < shown.length; i++) {
      shown[i] = (shown[i] ?? 0) * (1 - share) + (wanted[i] ?? 0) * share;
    }
    this.drawnAt = now;
  }

  private shade(
    image: ImageData,
    area: Area,
    samples: number,
    lamp: Point,
    lighting: Lighting,
  ): void {
    const [night, memory, gloom] = [rgb(NIGHT), rgb(lighting.memory.colour), rgb(lighting.gloom)];
    const memoryOpacity = lighting.memory.opacity;
    const weights = Float32Array.from(
      Array.from({ length: samples }, (_, i) => splineWeights((i + 0.5) / samples)).flat(),
    );
    const { shown, width, height } = this;
    const { data } = image;
    const pixels = new Uint32Array(data.buffer);
    const [solidNight = 0] = new Uint32Array(Uint8Array.of(...night, 255).buffer);
    const stride = width * FIELDS;
    // Each row of samples is blended down the map first, and then along itself.
    const strip = new Float32Array(stride);
    const tileAt = (sample: number, from: number, size: number): number =>
      clamp(from + Math.floor(sample / samples) + BORDER, 1, size - 2);
    const [first, last] = [tileAt(0, area.left, width), tileAt(image.width, area.left, width)];

    for (let row = 0, out = 0; row < image.height; row++) {
      const middle = tileAt(row, area.top, height) * stride;
      for (let i = (first - 1) * FIELDS; i < (last + 2) * FIELDS; i++) {
        strip[i] = blend(shown, middle + i, stride, weights, row % samples);
      }
      const down = area.top + (row + 0.5) / samples - lamp.y;
      for (let column = 0; column < image.width; column++, out += 4) {
        const at = tileAt(column, area.left, width) * FIELDS;
        const phase = column % samples;
        const known = smoothstep(blend(strip, at + KNOWN, FIELDS, weights, phase), 0.22, 0.95);
        // This shortcut matters, because half of the screen is often unexplored.
        if (known === 0) {
          pixels[out >> 2] = solidNight;
          continue;
        }
        const seen = smoothstep(blend(strip, at + SEEN, FIELDS, weights, phase), 0.1, 0.9);
        const glowing = blend(strip, at + GLOWING, FIELDS, weights, phase);
        const across = area.left + (column + 0.5) / samples - lamp.x;
        const dusk = smoothstep(Math.sqrt(across * across + down * down), 1, lighting.reach);
        // These are the shares of the pixel for three colours.
        // The terrain shows through the remainder.
        const ofNight = 1 - known;
        const ofMemory = known * (1 - seen) * memoryOpacity * (1 - 0.15 * glowing);
        const ofGloom = known * seen * dusk * lighting.opacity * (1 - 0.85 * glowing);
        const opacity = ofNight + ofMemory + ofGloom + 1e-6;
        data[out] = (night[0] * ofNight + memory[0] * ofMemory + gloom[0] * ofGloom) / opacity;
        data[out + 1] = (night[1] * ofNight + memory[1] * ofMemory + gloom[1] * ofGloom) / opacity;
        data[out + 2] = (night[2] * ofNight + memory[2] * ofMemory + gloom[2] * ofGloom) / opacity;
        data[out + 3] = opacity * 255;
      }
    }
  }
}

/** The value at `at` and those a `step` to either side, mixed by the weights for `phase`. */
function blend(
  values: Float32Array,
  at: number,
  step: number,
  weights: Float32Array,
  phase: number,
): number {
  return (
    (values[at - step] ?? 0) * (weights[phase * 3] ?? 0) +
    (values[at] ?? 0) * (weights[phase * 3 + 1] ?? 0) +
    (values[at + step] ?? 0) * (weights[phase * 3 + 2] ?? 0)
  );
}

/** A quadratic B-spline's weights for the tile before, this one and the next. */
function splineWeights(share: number): number[] {
  return [(1 - share) ** 2 / 2, 0.75 - (share - 0.5) ** 2, share ** 2 / 2];
}

function smoothstep(value: number, low: number, high: number): number {
  const share = clamp((value - low) / (high - low), 0, 1);
  return share * share * (3 - 2 * share);
}
