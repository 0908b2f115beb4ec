import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { staticSite } from "../../../tools/web/static-site.mjs";
import { Phone } from "../helpers/phone.ts";
import { DIST, test } from "../helpers/web-host.ts";

test.use({ serviceWorkers: "allow" });

const isControlled = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => navigator.serviceWorker.controller);

const holds = (page: Page, file: string): Promise<boolean> =>
  page.evaluate(async (name) => Boolean(await caches.match(name, { ignoreSearch: true })), file);

/** Fetches the host's present release, and gives the state in which its worker comes to rest. */
const update = (page: Page): Promise<string> =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker?.state ?? "redundant";
  });

/** The built site, with another title, and another name for every hashed file. */
function nextRelease(): string {
  const folder = test.info().outputPath("next");
  cpSync(DIST, folder, { recursive: true });
  const renamed = (text: string): string =>
    hashed.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  const hashed = readdirSync(join(folder, "assets"));
  const digestOf = (path: string): string =>
    createHash("sha256").update(readFileSync(path)).digest("base64");
  const newDigests = new Map<string, string>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (statSync(path).isDirectory()) continue;
    if (/\.(html|js|css)$/.test(name)) {
      const text = renamed(readFileSync(path, "utf8"))
        .replace("<title>Hollowpack<", "<title>Next<")
        .replaceAll('"revision":"', '"revision":"next');
      writeFileSync(path, text);
      newDigests.set(digestOf(join(DIST, name)), digestOf(path));
    }
    renameSync(path, join(folder, renamed(name)));
  }
  const worker = readFileSync(join(folder, "sw.js"), "utf8");
  writeFileSync(
    join(folder, "sw.js"),
    worker.replace(/(?<=sha256-)[\w+/=]+/g, (digest) => newDigests.get(digest) ?? digest),
  );
  return folder;
}

test("a visit with no move stores the game alone, which installs and plays offline", async ({
  phone,
  page,
  host,
}) => {
  await phone.openRun();
  await isControlled(page);
  const wasms = new Set(host.asked.filter((path) => path.endsWith(".wasm")));
  expect([wasms.size, host.asked.filter((path) => /tester|designer/.test(path))]).toEqual([1, []]);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser is a private one, which installs nothing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.stop();
  await devtools.send("Network.clearBrowserCache");
  await phone.open("?seed=offline&depth=9");
  await expect(phone.dialog).toContainText("run");
  await page.keyboard.press("y");
  await phone.press("Rest");
  await expect(phone.game).toHaveAttribute("data-depth", "9");
});

test("the first move stores the other pages too", async ({ phone, page, host }) => {
  await phone.openRun();
  await phone.press("Rest");
  await expect.poll(() => holds(page, "tester/index.html")).toBe(true);
  host.stop();
  await page.goto("./tester/");
  await expect(page.locator("svg").first()).toBeVisible();
});

test("an update waits for a load with no other tab open, and then comes whole", async ({
  phone,
  page,
  host,
  context,
}) => {
  await phone.open("?seed=update");
  await phone.press("Rest");
  await expect.poll(() => holds(page, "tester/index.html")).toBe(true);
  host.site = staticSite(nextRelease());
  expect(await update(page)).toBe("installed");
  host.stop();

  const other = new Phone(await context.newPage());
  await other.page.goto(`${host.address}?seed=update`);
  await other.settle();
  await expect(other.page).toHaveTitle("Hollowpack");
  await other.page.close();
  await phone.press("Rest");
  await expect(page).toHaveTitle("Hollowpack");

  // The closed tab takes a moment to be forgotten.
  await expect(async () => {
    await phone.reload();
    expect(await page.title()).toBe("Next");
  }).toPass();
  await expect(phone.game).toHaveAttribute("data-turn", "2");
  await phone.press("Menu");
  await expect(phone.dialog).toBeVisible();
  expect(await holds(page, "tester/index.html")).toBe(true);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  const [oldAsset] = readdirSync(join(DIST, "assets")).filter((name) => name.endsWith(".wasm"));
  await expect.poll(() => holds(page, `assets/${oldAsset}`)).toBe(false);
});

test("a half-uploaded release is not taken", async ({ phone, page, host }) => {
  await phone.open();
  await page.keyboard.press("Shift");
  await isControlled(page);
  host.site = staticSite(nextRelease());
  const faults: Record<string, string | Buffer> = {
    ".wasm": "<h1>The host's front page</h1>",
    "cave/index.html": readFileSync(join(DIST, "index.html")),
  };
  for (const [ending, body] of Object.entries(faults)) {
    host.intercept = (path, response) => {
      if (path.endsWith(ending)) response.writeHead(200, { "Content-Type": "text/html" }).end(body);
      return path.endsWith(ending);
    };
    expect(await update(page), ending).toBe("redundant");
  }
  await phone.reload();
  await expect(page).toHaveTitle("Hollowpack");
});

test("a page that its owner or its host has added to is still stored", async ({
  phone,
  page,
  host,
}) => {
  const edited = `${readFileSync(join(DIST, "index.html"), "utf8")}<p id="added">Hello</p>`;
  host.intercept = (path, response) => {
    const isPage = /cave\/(index\.html)?$/.test(path);
    if (isPage)
      response.writeHead(200, { "Content-Type": "text/html", Vary: "Accept" }).end(edited);
    return isPage;
  };
  await phone.openRun();
  await isControlled(page);
  host.stop();
  await phone.reload();
  await expect(page.locator("#added")).toBeAttached();
});

test("the first release's cache is deleted, and its other pages are stored again", async ({
  phone,
  page,
  host,
}) => {
  await page.goto("./licences.txt");
  const neighbour = `hollowpack ${host.address}beta/ precache`;
  await page.evaluate(
    async (names) => {
      for (const name of names) {
        await (await caches.open(name)).put("tester/index.html", new Response("Old"));
      }
    },
    [`hollowpack ${host.address} 976e9c63`, neighbour],
  );
  await phone.openRun();
  await isControlled(page);
  host.stop();
  await page.goto("./tester/");
  await expect(page.locator("svg").first()).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([neighbour, `hollowpack ${host.address} precache`]);
});
