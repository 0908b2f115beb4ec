// The settings and the shapes that let the map be read with poor sight or colour blindness.

import { expect } from "@playwright/test";
import type { Action, Dir, Pos } from "../../../pkg/hollowpack.js";
import { arena, onFloor, restedUntil, viewOf } from "../helpers/arenas.ts";
import { played } from "../helpers/edited-saves.ts";
import { layoutFaults } from "../helpers/layout-faults.ts";
import { type Phone, test } from "../helpers/phone.ts";
import { atHand, atPuzzle } from "../helpers/puzzles.ts";

const BLINDNESSES = ["protanopia", "deuteranopia", "tritanopia"] as const;
/** Two recolours of one shape correlate almost perfectly, and so are above this. */
const MOST_ALIKE = 0.85;

/** A part of a tile, in tiles from its corner. */
type Part = [left: number, top: number, width: number, height: number];

/** Returns the brightness of each pixel in a part of each tile, as the emulated eye sees it. */
async function seenAs(
  phone: Phone,
  type: (typeof BLINDNESSES)[number],
  tiles: Pos[],
  [across, down, width, height]: Part,
): Promise<number[][]> {
  const eye = await phone.page.context().newCDPSession(phone.page);
  await eye.send("Emulation.setEmulatedVisionDeficiency", { type });
  const { data } = await eye.send("Page.captureScreenshot");
  await eye.detach();
  const { left, top, tile } = await phone.camera();
  const boxes = tiles.map(
    ({ x, y }): Part => [
      left + (x + across) * tile,
      top + (y + down) * tile,
      width * tile,
      height * tile,
    ],
  );
  return phone.page.evaluate(
    async ([png, parts]) => {
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const ctx = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      if (!ctx) throw new Error("There is no canvas.");
      ctx.filter = "grayscale(1)";
      ctx.drawImage(picture, 0, 0);
      return parts.map((part) => [...ctx.getImageData(...part).data].filter((_, i) => i % 4 === 0));
    },
    [data, boxes] as const,
  );
}

/** The correlation of two pictures, which ignores how bright each is and so compares only shape. */
function likeness(one: number[], other: number[]): number {
  const centred = (values: number[]): number[] => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const [a, b] = [centred(one), centred(other)];
  return (
    a.reduce((sum, value, i) => sum + value * (b[i] ?? 0), 0) / Math.hypot(...a) / Math.hypot(...b)
  );
}

function expectUnalike(pictures: number[][], what: string): void {
  pictures.forEach((one, i) => {
    pictures.slice(0, i).forEach((other, j) => {
      expect(likeness(one, other), `${what} ${j} and ${i}`).toBeLessThan(MOST_ALIKE);
    });
  });
}

async function openSettings(phone: Phone): Promise<void> {
  await phone.press("Menu");
  await phone.press("Sound and settings");
}

test("the eleven keys differ in shape under each colour blindness", async ({ phone }) => {
  const locks = Array.from({ length: 11 }, (_, pair) => [
    { kind: "opener", lock: "key", pair, at: [1 + (pair % 4) * 2, 2 + Math.floor(pair / 4) * 2] },
    { kind: "gate", lock: "key", pair, at: [4, 8 + pair * 2] },
  ]);
  const save = onFloor({
    rows: [...Array(8).fill("........."), ...Array(23).fill("####.####")],
    things: [{ kind: "start", at: [4, 3] }, { kind: "exit", at: [4, 30] }, ...locks.flat()],
  });
  const keys = viewOf(save).things.filter(({ kind }) => kind === "key");
  expect(keys).toHaveLength(11);
  await phone.resume(save);
  for (const type of BLINDNESSES) {
    expectUnalike(await seenAs(phone, type, keys, [0.52, -0.12, 0.56, 0.56]), `${type}: keys`);
  }
  // Below their emblems two keys are one shape in two colours, and the measure must say so.
  const [one = [], other = []] = await seenAs(phone, "protanopia", keys, [0.2, 0.5, 0.4, 0.35]);
  expect(likeness(one, other)).toBeGreaterThan(MOST_ALIKE);
});

test("a blow that lands next, a later one and a harmless one are marked in different patterns", async ({
  phone,
}) => {
  const pictures: number[][][] = BLINDNESSES.map(() => []);
  await phone.resume(arena());
  for (const monster of ["stiltspider", "flint_snail", "web_weaver"]) {
    const save = restedUntil(arena([`monster:${monster}`, 0, 3]), ({ marks }) => marks.length);
    const { marks, player } = viewOf(save);
    const tile = marks[0]?.tiles.find(({ x, y }) => x === player.x && y === player.y + 1);
    if (!tile) throw new Error(`The ${monster} does not mark the tile before the player.`);
    await phone.switchTo(save);
    for (const [i, type] of BLINDNESSES.entries()) {
      // This strip is clear of the tile's number.
      pictures[i]?.push(...(await seenAs(phone, type, [tile], [0.1, 0.68, 0.8, 0.22])));
    }
  }
  for (const [i, type] of BLINDNESSES.entries()) expectUnalike(pictures[i] ?? [], `${type}: marks`);
});

test("a puzzle's pieces differ in shape under each colour blindness", async ({ phone }) => {
  await phone.resume(arena());
  for (const [kind, depth] of [
    ["beam", 8],
    ["sluices", 12],
  ] as const) {
    const save = atPuzzle(kind, depth);
    const board = atHand(viewOf(save))?.chamber?.board.tiles ?? [];
    const pieces = board.flatMap(({ at, piece }): [string, Pos][] =>
      piece ? [[`${piece.kind} ${piece.slant} ${piece.pool}`, at]] : [],
    );
    const tiles = [...new Map(pieces).values()];
    expect(tiles.length).toBeGreaterThan(1);
    await phone.switchTo(save);
    for (const type of BLINDNESSES) {
      expectUnalike(await seenAs(phone, type, tiles, [0.25, 0.25, 0.5, 0.5]), `${type}: ${kind}`);
    }
  }
});

test("in high contrast, remembered ground stands out from rock, and the setting lasts", async ({
  phone,
  page,
}) => {
  const rooms = onFloor({
    rows: ["#######", "..###..", "..###..", "..###..", "..###..", "......."],
    things: [
      { kind: "start", at: [1, 2] },
      { kind: "exit", at: [6, 1] },
    ],
  });
  const steps: Dir[] = [
    "south",
    "south",
    "south",
    "east",
    "east",
    "east",
    "east",
    "north",
    "north",
  ];
  const save = played(rooms, ...steps.map((dir): Action => ({ type: "move", dir })));
  const { x, y } = viewOf(rooms).player;
  const [ground, rock] = [
    { x, y },
    { x: x + 1.3, y },
  ];
  const { map } = viewOf(save);
  expect(map.visible[ground.y * map.width + ground.x]).toBe(0);
  const luminance = async (tile: Pos): Promise<number> => {
    const [red = 0, green = 0, blue = 0] = (await phone.colourAt(await phone.pointOf(tile))).map(
      (value) => (value / 255) ** 2.2,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const contrast = async (): Promise<number> =>
    ((await luminance(ground)) + 0.05) / ((await luminance(rock)) + 0.05);
  await phone.resume(save);
  expect(await contrast()).toBeLessThan(2);
  await openSettings(phone);
  await page.getByRole("switch", { name: "High-contrast map" }).tap();
  await phone.press("Close");
  expect(await contrast()).toBeGreaterThan(3);
  await phone.reload();
  expect(await contrast()).toBeGreaterThan(3);
});

test("the largest text size fits the smallest phone, and lasts", async ({ phone, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await phone.resume(arena());
  await openSettings(phone);
  await phone.press("150%");
  await expect(phone.game).toHaveCSS("font-size", "24px");
  expect(await layoutFaults(page)).toEqual([]);
  await phone.reload();
  await expect(phone.game).toHaveCSS("font-size", "24px");
  expect(await layoutFaults(page)).toEqual([]);
});
