// Draws the picture that goes with a shared result: the home, and who lived there and how it went.

import type { OriginView, Snapshot } from "../../core/api.ts";
import { shortProgress } from "../../core/snapshot.ts";
import { blankBitmap, type Context2D } from "../../map/drawing/bitmap.ts";
import { GOLD } from "../../map/drawing/brush.ts";
import { glow } from "../../map/drawing/shapes.ts";
import { outlineOf } from "../../map/figures/outlines.ts";
import { drawHomePicture } from "../../map/house/picture.ts";
import { say } from "../../page-content.ts";

const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 60];
const HOME = { top: 150, height: 720 };
const SERIF = '"Iowan Old Style", Palatino, "Palatino Linotype", P052, Georgia, serif';
const [PAPER, QUIET] = ["#f3ead8", "#c2b29c"];
const [ICON_GRID, ICON_SIZE] = [512, 96];

interface Result {
  view: Snapshot;
  origin: OriginView | undefined;
  /** The heading of the ending, such as "You won". */
  title: string;
  route: string[];
}

export function settingText({ short, gentle }: Snapshot): string {
  const setting = gentle ? say("gentle") : say("standard");
  return short ? say("short_setting", { setting }) : setting;
}

export function drawResultPicture({ view, origin, title, route }: Result): HTMLCanvasElement {
  const ctx = blankBitmap(WIDTH, HEIGHT);
  ctx.fillStyle = "#140b08";
  ctx.fillRect(0, 0, WIDTH, HEIGHT);
  glow(ctx, WIDTH / 2, HOME.top + HOME.height / 2, WIDTH * 0.7, "#ff9c30", 0.2);
  drawHome(ctx, view);
  ctx.textAlign = "center";
  write(ctx, say("title"), 110, `700 80px ${SERIF}`, GOLD);
  if (origin) drawOrigin(ctx, origin, 965);

  const progress = shortProgress(view);
  const reach = progress ? say("cave", progress) : say("depth", { depth: view.depth });
  write(ctx, `${title} · ${reach}`, 1055, `700 54px ${SERIF}`, PAPER);
  write(ctx, view.ending?.cause ?? "", 1115, `italic 36px ${SERIF}`, PAPER);
  // The route of a long run would not fit, and its end says the most.
  ctx.font = `30px ${SERIF}`;
  const fits = (text: string): boolean => ctx.measureText(text).width <= WIDTH - 2 * MARGIN;
  const tails = route.map((_, from) => [...(from > 0 ? ["…"] : []), ...route.slice(from)]);
  write(ctx, tails.map((names) => names.join(" → ")).find(fits) ?? "", 1190, ctx.font, QUIET);
  const seed = `${say("seed")} ${view.seed} · ${settingText(view)}`;
  write(ctx, seed, 1280, `30px ${SERIF}`, QUIET);
  return ctx.canvas;
}

function drawHome(ctx: Context2D, { house, company, player }: Snapshot): void {
  const companions = company.map(({ figure }) => figure);
  const household = { player: player.figure, companions, trophies: [], fish: [] };
  const home = drawHomePicture(house, household);
  const scale = Math.min((WIDTH - 2 * MARGIN) / home.width, HOME.height / home.height);
  const [width, height] = [home.width * scale, home.height * scale];
  ctx.drawImage(home, (WIDTH - width) / 2, HOME.top + (HOME.height - height) / 2, width, height);
}

function drawOrigin(ctx: Context2D, { name, figure }: OriginView, baseline: number): void {
  ctx.save();
  ctx.font = `700 64px ${SERIF}`;
  ctx.fillStyle = figure.tint;
  const indent = ICON_SIZE * 1.2;
  const left = (WIDTH - indent - ctx.measureText(name).width) / 2;
  ctx.textAlign = "left";
  ctx.fillText(name, left + indent, baseline);
  ctx.translate(left, baseline - ICON_SIZE * 0.75);
  ctx.scale(ICON_SIZE / ICON_GRID, ICON_SIZE / ICON_GRID);
  ctx.fill(new Path2D(outlineOf(figure.icon)));
  ctx.restore();
}

/** Writes one centred line, which is squeezed if it is too long. */
function write(ctx: Context2D, text: string, baseline: number, font: string, colour: string): void {
  ctx.font = font;
  ctx.fillStyle = colour;
  ctx.fillText(text, WIDTH / 2, baseline, WIDTH - 2 * MARGIN);
}
