// No edit is lost when the database closes, fails or is cleared, or when the page is killed.

import { expect, type Page } from "@playwright/test";
import { Author, corridor, test } from "../helpers/designer.ts";

/** Lets a test close the page's connections without an event, as iOS does, and refuse new ones. */
async function watchConnections(page: Page, isRefusing = false): Promise<void> {
  await page.addInitScript((refusing) => {
    const state = { refusing, requests: [] as IDBOpenDBRequest[] };
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
      if (state.refusing) throw new DOMException("Connection lost", "UnknownError");
      const request = open.call(this, name, version);
      state.requests.push(request);
      return request;
    };
    Object.assign(window, {
      closeConnections(refuse: boolean) {
        state.refusing = refuse;
        for (const request of state.requests.splice(0)) request.result.close();
      },
    });
  }, isRefusing);
}

function closeConnections(page: Page, refuseNew: boolean): Promise<unknown> {
  return page.evaluate(`closeConnections(${refuseNew})`);
}

/** In one task, so that no write or timer can follow: runs lines, hides the page and freezes it. */
async function editAndHide(page: Page, lines: string[]): Promise<void> {
  await page.getByRole("textbox", { name: "Command" }).fill(lines.join("\n"));
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => ({}) as IDBRequest;
    Object.assign(window, { setTimeout: () => 0 });
    IDBDatabase.prototype.transaction = () =>
      ({ store: { get: () => new Promise(() => {}) } }) as unknown as IDBTransaction;
    document.querySelector<HTMLElement>(".console button")?.click();
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Storage.prototype.setItem = () => {};
    Storage.prototype.removeItem = () => {};
  });
}

async function reopen({ page }: Author): Promise<Author> {
  const next = new Author(await page.context().newPage());
  await page.close({ runBeforeUnload: false });
  await next.page.goto("./designer/");
  return next;
}

test("edits and imports go on after the browser closes the database", async ({ author, page }) => {
  await watchConnections(page);
  await author.beginWith(corridor("hall"));
  await author.press("Console");
  await closeConnections(page, false);
  await author.command("@name Kept");
  expect(await author.places()).toEqual(["crypt/1/Kept"]);
  await closeConnections(page, false);
  await author.import({ "nave.json": JSON.stringify(corridor("nave", { floor: 2 })) });
  expect(await author.places()).toEqual(["crypt/1/Kept", "crypt/2/nave"]);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("an edit that could not be stored is stored on coming back to the page", async ({
  author,
  page,
}) => {
  await watchConnections(page);
  await author.beginWith(corridor("hall"));
  await author.press("Console");
  await closeConnections(page, true);
  await author.command("@name Kept");
  await expect(page.getByRole("alert")).toContainText("could not be saved");
  await closeConnections(page, false);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await author.places()).toEqual(["crypt/1/Kept"]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("an edit outlasts a page that is hidden and killed before it is stored", async ({
  author,
}) => {
  const shelf = Array.from({ length: 100 }, (_, i) => [
    `b${i}`,
    { name: "B", text: "a".repeat(20_000) },
  ]);
  await author.beginWith(corridor("hall", { readables: Object.fromEntries(shelf) }));
  const before = await author.sheet();
  await author.press("Console");
  await editAndHide(author.page, ["@name Kept", "@write b7 New Words."]);
  const next = await reopen(author);
  const readables = { ...before.readables, b7: { name: "New", text: "Words." } };
  expect(await next.sheet()).toEqual({ ...before, name: "Kept", rev: 3, readables });
  expect(await next.page.evaluate(() => localStorage.length)).toBe(0);
});

test("a killed page's edit is kept as a copy if another tab has changed the sheet", async ({
  author,
  context,
}) => {
  await author.beginWith(corridor("hall"));
  const other = new Author(await context.newPage());
  await other.page.goto("./designer/");
  await other.press("Console");
  await author.press("Console");
  await editAndHide(author.page, ["@name Killed"]);
  await other.command("@name Other");
  expect(await (await reopen(author)).places()).toEqual([
    "Copy of crypt/1/Killed",
    "crypt/1/Other",
  ]);
});

test("what is drawn while the database will not open joins the library later", async ({
  author,
  page,
}) => {
  await author.beginWith(corridor("old", { dungeon: "My dungeon" }));
  await watchConnections(page, true);
  await author.begin();
  await author.press("Console");
  await author.command("@name New");
  await expect(page.getByRole("alert")).toContainText("not keeping your sheets");

  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(page.locator(".floor-title")).toContainText("New");
  await closeConnections(page, false);
  await author.press("Console");
  await author.command("@name Newer");
  expect(await author.places()).toEqual(["My dungeon 2/1/Newer", "My dungeon/1/old"]);
});

test("a database that is cleared under an open page is written again", async ({
  author,
  page,
  baseURL,
}) => {
  await author.beginWith(corridor("hall"), corridor("nave", { floor: 2 }));
  const before = await author.stored();
  const browser = await page.context().newCDPSession(page);
  const origin = new URL(baseURL ?? "").origin;
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await author.press("Dungeons");
  expect(await author.stored()).toEqual(before);
});
