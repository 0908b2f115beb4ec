import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Sheet } from "../../../www/designer/sheet/sheet.ts";
import { test as base, type Phone } from "./phone.ts";

type Tile = [x: number, y: number];
type Spot = { x: number; y: number };

/** A corridor with the start at one end and the exit at the other. */
export function corridor(id: string, fields: object = {}): Sheet {
  return {
    format: 1,
    id,
    rev: 1,
    draftNote: "",
    manifest: [],
    name: id,
    dungeon: "crypt",
    floor: 1,
    depth: 1,
    rows: ["######", "#....#", "######"],
    things: [
      { at: [1, 1], kind: "start" },
      { at: [4, 1], kind: "exit" },
    ],
    zones: [],
    readables: {},
    ...fields,
  };
}

/** A link made without the page's own packer, as a stranger might. */
export function linkTo(dungeon: unknown): string {
  const text = typeof dungeon === "string" ? dungeon : JSON.stringify(dungeon);
  return `./designer/play/#1.${deflateSync(text).toString("base64url")}`;
}

/** Explores until the way down is offered, and takes it. */
export async function goDown(phone: Phone): Promise<void> {
  const down = phone.button(/^(Descend|Leave|Finish)/);
  await phone.settle();
  for (let tries = 0; tries < 12 && !(await down.isVisible()); tries++)
    await phone.press("Explore");
  await down.tap();
  await phone.awaitSecondTap();
  await down.tap();
}

/** The designer's page, in the hands of an author. */
export class Author {
  readonly canvas: Locator;
  readonly dialog: Locator;
  readonly verdict: Locator;

  constructor(readonly page: Page) {
    this.canvas = page.locator(".sheet-canvas canvas");
    this.dialog = page.getByRole("dialog");
    this.verdict = page.locator(".solver-status");
  }

  /** A first visit, which opens on bare rock. */
  async begin(): Promise<void> {
    await this.page.goto("./designer/");
    await this.press("Start digging");
  }

  async beginWith(...sheets: object[]): Promise<void> {
    await this.begin();
    await this.import({ "sheets.json": JSON.stringify(sheets) });
    await this.press("Open");
  }

  /** Opens the page on a library that an earlier version stored, which no limit has checked. */
  async beginWithStored(sheets: object[]): Promise<void> {
    await this.page.goto("./designer/play/");
    await this.page.evaluate(
      (json) =>
        new Promise((resolve) => {
          const opening = indexedDB.open("hollowpack-designer", 1);
          opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore("sheets", { keyPath: "id" });
            for (const sheet of JSON.parse(json)) store.put(sheet);
            opening.result.createObjectStore("marks");
          };
          opening.onsuccess = resolve;
        }),
      JSON.stringify(sheets),
    );
    await this.page.goto("./designer/");
    await this.settle();
  }

  /** Waits until the sheet is saved, reviewed and drawn. */
  async settle(): Promise<void> {
    const still = this.page.locator('[data-settled="true"] .sheet-canvas [data-moving="false"]');
    await still.waitFor({ state: "attached" });
  }

  button(name: string | RegExp): Locator {
    return this.page
      .locator(".designer > :not([inert])")
      .getByRole("button", { name, exact: true });
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).tap();
    await this.settle();
  }

  /** For a button that asks for a second tap, and ignores one that comes too soon. */
  async insist(name: string): Promise<void> {
    await this.press(name);
    await this.page.waitForTimeout(400);
    await this.press("Tap again");
  }

  async write(field: string, text: string): Promise<void> {
    await this.page.getByRole("textbox", { name: field }).fill(text);
    await this.settle();
  }

  async choose(field: string, value: string): Promise<void> {
    await this.page.getByRole("combobox", { name: field }).selectOption(value);
    await this.settle();
  }

  async openFloor(): Promise<void> {
    await this.page.locator(".floor-title").tap();
  }

  /** Runs lines in the console, which must be open, and gives the last answer. */
  async command(...lines: string[]): Promise<string> {
    await this.write("Command", lines.join("\n"));
    await this.page.keyboard.press("Enter");
    await this.settle();
    return this.page.locator(".console p:last-child span").innerText();
  }

  pointOf([x, y]: Tile): Promise<Spot> {
    return this.canvas.evaluate(
      (canvas, at) => {
        const [box, { left, top, tile }] = [canvas.getBoundingClientRect(), canvas.dataset];
        return {
          x: box.left + Number(left) + (at.x + 0.5) * Number(tile),
          y: box.top + Number(top) + (at.y + 0.5) * Number(tile),
        };
      },
      { x, y },
    );
  }

  /** One finger lands on the first tile, passes through the rest and lifts. */
  async stroke(...tiles: Tile[]): Promise<void> {
    await this.settle();
    await this.touch(await Promise.all(tiles.map(async (tile) => [await this.pointOf(tile)])));
  }

  /** Each step says where every finger is. */
  async touch(steps: Spot[][]): Promise<void> {
    await this.page.locator(".tap-shield").last().waitFor({ state: "detached" });
    const screen = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of steps.entries()) {
      await screen.send("Input.dispatchTouchEvent", {
        type: fingers.length > (steps[index - 1]?.length ?? 0) ? "touchStart" : "touchMove",
        touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await screen.detach();
    await this.settle();
  }

  /** Answers the file picker that a button opens. */
  async upload(button: string, files: Record<string, string | Buffer>): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).tap();
    await (await chooser).setFiles(
      Object.entries(files).map(([name, contents]) => ({
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(contents),
      })),
    );
  }

  /** It ends on the import's report. */
  async import(files: Record<string, string | Buffer>): Promise<void> {
    await this.press("Dungeons");
    await this.upload("Import", files);
    await expect(this.dialog).toHaveAccessibleName("Import");
  }

  async download(button: string): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    return readFile(await (await download).path(), "utf8");
  }

  /** What the page's database holds. */
  async stored(): Promise<Sheet[]> {
    await this.settle();
    const json = await this.page.evaluate(
      () =>
        new Promise<string>((resolve) => {
          const opening = indexedDB.open("hollowpack-designer");
          opening.onsuccess = () => {
            const all = opening.result.transaction("sheets").objectStore("sheets").getAll();
            all.onsuccess = () => resolve(JSON.stringify(all.result));
            opening.result.close();
          };
        }),
    );
    return JSON.parse(json);
  }

  /** Each stored sheet as `dungeon/floor/name`, in order. */
  async places(): Promise<string[]> {
    return (await this.stored())
      .map(({ dungeon, floor, name }) => `${dungeon}/${floor}/${name}`)
      .sort();
  }

  /** The stored sheet of that id, or the only one. */
  async sheet(id?: string): Promise<Sheet> {
    const [sheet, another] = (await this.stored()).filter((one) => !id || one.id === id);
    if (!sheet || another) throw new Error(`There is not exactly one sheet ${id ?? "stored"}.`);
    return sheet;
  }
}

export const test = base.extend<{ author: Author; elsewhere: Author }>({
  author: ({ phone }, use) => use(new Author(phone.page)),
  /** Another device, with empty storage. */
  elsewhere: async ({ browser, baseURL }, use) => {
    const context = await browser.newContext({ baseURL });
    await use(new Author(await context.newPage()));
    await context.close();
  },
});
