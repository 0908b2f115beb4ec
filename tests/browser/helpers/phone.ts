import { test as base, expect, type Locator, type Page } from "@playwright/test";
import {
  type Action,
  type Dir,
  type Pos,
  SaveSlot,
  type Snapshot,
} from "../../../pkg/hollowpack.js";
import { DOUBLE_TAP_MS } from "../../../www/browser/double-tap.ts";
import { moveOf, offers, wayUnderfoot, withRun } from "./situations.ts";

export const SAVE_KEY = "hollowpack:run";

const PROFILE_KEY = "hollowpack:profile";

/** The stored profile of a player who is past the tutorial, and to whom every button has arrived. */
function seasonedProfile(): string {
  const stored = new Map<string, string>();
  const slot = new SaveSlot("hollowpack", {
    getItem: (key) => stored.get(key),
    setItem: (key, value) => void stored.set(key, value),
    removeItem: (key) => void stored.delete(key),
  });
  slot.set_setting("buttons", "all");
  slot.set_setting("tutored", "yes");
  slot.free();
  return stored.get(PROFILE_KEY) ?? "";
}

/** The page object for the game: it taps, swipes and reads the page as a player would. */
export class Phone {
  readonly game: Locator;
  readonly canvas: Locator;
  readonly dialog: Locator;
  readonly home: Locator;
  /** The most buttons that the bar has held, and that have floated outside it, at any rest. */
  readonly most = { inTheBar: 0, rows: 0, floating: 0 };
  private lastTapped: Pos | undefined;

  constructor(readonly page: Page) {
    this.game = page.locator(".hollowpack");
    this.canvas = page.locator(".map canvas");
    this.dialog = page.getByRole("dialog");
    this.home = page.getByRole("region", { name: "Home" });
  }

  async open(query = ""): Promise<void> {
    await this.page.goto(`./${query}`);
    await this.settle();
  }

  /** Opens the page as a new player who goes straight to a run. */
  async openRun(): Promise<void> {
    await this.open();
    await this.press("Skip the tutorial");
  }

  /** Opens the page as a player who left off at `save`, and unless `isNew` has every button. */
  async resume(save: string, { isNew = false } = {}): Promise<void> {
    await this.page.addInitScript(
      (stored) => {
        if (localStorage.length === 0) Object.assign(localStorage, stored);
      },
      { [SAVE_KEY]: save, ...(isNew ? {} : { [PROFILE_KEY]: seasonedProfile() }) },
    );
    await this.open();
  }

  /** Reloads a page that has been resumed, on another save. */
  async switchTo(save: string): Promise<void> {
    await this.awaitPendingWork();
    await this.page.evaluate(([key, text]) => localStorage.setItem(key, text), [
      SAVE_KEY,
      save,
    ] as const);
    await this.reload();
  }

  /** Turns the map's animations on. Call it before the page opens. */
  animate(): Promise<void> {
    return this.page.emulateMedia({ reducedMotion: "no-preference" });
  }

  /** Keeps banners from timing out under a slow test. Call it before the page opens. */
  async holdBanners(): Promise<void> {
    await this.page.addInitScript(() => {
      const start = window.setTimeout;
      Object.assign(window, {
        setTimeout: (act: () => void, ms = 0) => (ms > 3000 ? 0 : start(act, ms)),
      });
    });
  }

  /** Removes the share and clipboard APIs, as a frame may. Call it before the page opens. */
  async disableSharing(): Promise<void> {
    await this.page.addInitScript(() => {
      for (const name of ["share", "clipboard"]) {
        Object.defineProperty(navigator, name, { value: undefined });
      }
    });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** Waits until the walk is over, the map is still, and the work that follows a paint is done. */
  async settle(): Promise<void> {
    const counts = await this.page.waitForFunction(() => {
      const atRest =
        ':not([data-pending]) > [data-travelling="false"][aria-busy="false"] canvas[data-moving="false"]';
      if (!document.querySelector(atRest)) return false;
      const shown = (selector: string): HTMLElement[] =>
        [...document.querySelectorAll<HTMLElement>(selector)].filter((one) => one.offsetParent);
      const bar = shown(".bar button");
      // The log, a puzzle's card, a lesson and the replay are not in the map's corner.
      const floating = shown(".viewport button, .bottom button").filter(
        (one) => !one.closest(".bar, .log-box, .puzzle-card, .tutorial-lesson, .replay"),
      );
      return `${bar.length} ${new Set(bar.map((one) => one.offsetTop)).size} ${floating.length}`;
    });
    const [inTheBar = 0, rows = 0, floating = 0] = `${await counts.jsonValue()}`
      .split(" ")
      .map(Number);
    const { most } = this;
    most.inTheBar = Math.max(most.inTheBar, inTheBar);
    most.rows = Math.max(most.rows, rows);
    most.floating = Math.max(most.floating, floating);
  }

  /** Waits for the work that follows a paint, such as the save. */
  awaitPendingWork(): Promise<void> {
    return this.page.locator("[data-pending]").first().waitFor({ state: "detached" });
  }

  async save(): Promise<string | null> {
    await this.awaitPendingWork();
    return this.page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
  }

  /** The saved run, as its player knows it. */
  async view(): Promise<Snapshot> {
    return withRun((await this.save()) ?? "", (_, view) => view);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await this.button(name).tap();
    await this.settle();
  }

  /** Presses a button that ignores the second half of a double tap, after that time has passed. */
  async pressOnce(name: string): Promise<void> {
    await this.outwaitDoubleTap();
    await this.press(name);
  }

  outwaitDoubleTap(): Promise<void> {
    return this.page.waitForTimeout(DOUBLE_TAP_MS);
  }

  /** Fills a panel's field, and submits it. */
  async write(field: string, text: string): Promise<void> {
    await this.page.getByRole("textbox", { name: field, exact: true }).fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** Presses keys. Unlike taps, these are not ignored by a panel that has just opened. */
  async keys(...names: string[]): Promise<void> {
    for (const name of names) await this.page.keyboard.press(name);
  }

  async openTab(tab: string | RegExp): Promise<void> {
    await this.page.getByRole("tab", { name: tab }).tap();
  }

  /** Takes an Artifact of the offer, or supper, and stays at home. */
  async pick(choice: number | "supper"): Promise<void> {
    await this.home
      .locator(".card")
      .nth(choice === "supper" ? -1 : choice)
      .tap();
    await this.press(/^(Take |Have supper)/);
  }

  /** Opens the choice of two ways down, and takes the one at `index`. */
  async takeWay(index: number): Promise<void> {
    await this.press("Choose a way");
    await this.dialog.locator(".way").nth(index).tap();
    await this.settle();
  }

  /** From the menu or an ending, starts a run with the last choice. */
  async startNewRun(seed = ""): Promise<void> {
    await this.press("New run");
    if (seed) await this.page.getByRole("textbox", { name: "Seed" }).fill(seed);
    await this.press(/^Begin as/);
  }

  async abandon(): Promise<void> {
    await this.press("Menu");
    await this.press("Abandon run");
    await this.awaitSecondTap();
    await this.press("Abandon run");
  }

  /** Where the map's corner is on the screen, and how wide a tile is. */
  camera(): Promise<{ left: number; top: number; tile: number }> {
    return this.canvas.evaluate(({ dataset }) => ({
      left: Number(dataset.left),
      top: Number(dataset.top),
      tile: Number(dataset.tile),
    }));
  }

  async pointOf({ x, y }: Pos): Promise<Pos> {
    const { left, top, tile } = await this.camera();
    return { x: left + (x + 0.5) * tile, y: top + (y + 0.5) * tile };
  }

  /** The red, green and blue of the map at a point of the screen. */
  colourAt(point: Pos): Promise<number[]> {
    return this.canvas.evaluate((map: HTMLCanvasElement, { x, y }) => {
      const ctx = new OffscreenCanvas(1, 1).getContext("2d");
      ctx?.drawImage(map, -Math.round(x), -Math.round(y));
      return [...(ctx?.getImageData(0, 0, 1, 1).data ?? [])];
    }, point);
  }

  /** Waits until the next touch would not be taken for the second half of a double tap. */
  async awaitTapShield(): Promise<void> {
    await this.awaitPendingWork();
    await this.page.locator(".tap-shield").last().waitFor({ state: "detached" });
  }

  /** Two taps on one spot, with nothing awaited between them. */
  async doubleTap(target: Locator): Promise<void> {
    await target.tap({ trial: true });
    const { x, y, width, height } = (await target.boundingBox()) as DOMRect;
    const screen = await this.page.context().newCDPSession(this.page);
    const [start, touchPoints] = [Date.now() / 1000, [{ x: x + width / 2, y: y + height / 2 }]];
    const taps = [0, 0.13].flatMap((after) => [
      { type: "touchStart", touchPoints, timestamp: start + after } as const,
      { type: "touchEnd", touchPoints: [], timestamp: start + after + 0.03 } as const,
    ]);
    for (const touch of taps)
      await screen.send("Input.dispatchTouchEvent", {
        ...touch,
        touchPoints: [...touch.touchPoints],
      });
    await screen.detach();
    await this.awaitTapShield();
  }

  async tapTile(tile: Pos): Promise<void> {
    await this.awaitTapShield();
    if (tile.x === this.lastTapped?.x && tile.y === this.lastTapped.y)
      await this.outwaitDoubleTap();
    this.lastTapped = tile;
    const { x, y } = await this.pointOf(tile);
    await this.page.touchscreen.tap(x, y);
    await this.settle();
  }

  /** Puts fingers down at `from`, slides them to `to`, and lifts them once `held` is done. */
  async touch(from: Pos[], to: Pos[], held?: () => Promise<void>): Promise<void> {
    await this.awaitTapShield();
    const screen = await this.page.context().newCDPSession(this.page);
    const send = (type: "touchStart" | "touchMove" | "touchEnd", points: Pos[]): Promise<unknown> =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
      });
    await Promise.all([send("touchStart", from), to.length > 0 && send("touchMove", to)]);
    await held?.();
    await send("touchEnd", []);
    await screen.detach();
    await this.settle();
  }

  swipe(dir: Dir): Promise<void> {
    const [x, y] = [195, 380];
    const ends = {
      north: { x, y: y - 60 },
      east: { x: x + 60, y },
      south: { x, y: y + 60 },
      west: { x: x - 60, y },
    };
    return this.touch([{ x, y }], [ends[dir]]);
  }

  async awaitSecondTap(): Promise<void> {
    await expect(this.page.locator('.confirm[data-armed="true"]')).toBeVisible();
  }

  /** Does an action with the taps that a player would use, a second one included. It carries no new move. */
  async play(action: Action, view: Snapshot): Promise<void> {
    if (action.type === "descend" && view.ways.length > 0) return this.takeWay(wayUnderfoot(view));
    // A strike and a dodge have no button, and are made by a tap on their tile.
    const hasButton = action.type === "perform" && !["strike", "dodge"].includes(action.id);
    const move = hasButton ? moveOf(view, action.id) : null;
    if (move && !move.action) {
      await this.press(new RegExp(`^${move.name},`));
    }
    const tap = (): Promise<void> => {
      if (move?.action) return this.press(new RegExp(`^${move.name},`));
      if (action.type === "move") return this.swipe(action.dir);
      if ("x" in action) return this.tapTile(action);
      if (action.type === "use") return this.press(/^Eat/);
      if (action.type === "descend") return this.press(offers(view, "descend")?.label ?? "");
      if (action.type === "assist") return this.pressOnce("Show me");
      return this.press(action.type === "explore" ? "Explore" : "Rest");
    };
    await tap();
    if (!(await this.page.locator(".confirm, .carrying").isVisible())) return;
    if (await this.dialog.isVisible()) return this.press("Not now");
    await this.awaitSecondTap();
    await tap();
  }
}

/**
 * Runs in the page, and drops the timer by which the speaker generates every sound in advance. Each
 * sound is then generated when it is first played, and a test plays few of them.
 */
function skipPrecomputingSounds(): void {
  const start = window.setTimeout;
  Object.assign(window, {
    setTimeout: (act: () => void, ms = 0) =>
      `${act}`.includes("this.precompute(") ? 0 : start(act, ms),
  });
}

/** Every test fails if the page throws, or ever shows too many buttons. */
export const test = base.extend<{ phone: Phone; precomputesSounds: boolean }>({
  precomputesSounds: [false, { option: true }],
  phone: async ({ page, precomputesSounds }, use) => {
    if (!precomputesSounds) await page.addInitScript(skipPrecomputingSounds);
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const phone = new Phone(page);
    await use(phone);
    expect(errors).toEqual([]);
    expect(phone.most.inTheBar, "buttons in the bar").toBeLessThanOrEqual(10);
    expect(phone.most.rows, "rows in the bar").toBeLessThanOrEqual(2);
    expect(phone.most.floating, "buttons outside the bar").toBeLessThanOrEqual(1);
  },
});
