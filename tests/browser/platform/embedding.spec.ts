import { devices, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { SAVE_KEY } from "../helpers/phone.ts";
import { findSituation } from "../helpers/situations.ts";
import { test as base, policyViolations, WebHost } from "../helpers/web-host.ts";

type Guest = Locator | FrameLocator;

const test = base.extend<{ blog: WebHost }>({
  /** A second origin with no security policy, whose pages may load the game from `host`. */
  blog: async ({ host }, use) => {
    const blog = new WebHost();
    await blog.start();
    blog.headers = {};
    host.headers["Access-Control-Allow-Origin"] = "*";
    await use(blog);
    blog.stop();
  },
});

const STYLES =
  "body { margin: 0; padding-bottom: 3000px } iframe { width: 380px; height: 700px } " +
  ".far { margin-top: 2000px }";

/** Opens a host's page that holds `body`, and notes in `heard` what its scripts would hear. */
async function openHostPage(page: Page, host: WebHost, body: string, site = host): Promise<void> {
  host.files.set("/blog.css", host.files.get("/blog.css") ?? STYLES);
  const script = `<script type="module" src="${site.address}element.js"></script>`;
  const head = '<!doctype html><meta name="viewport" content="width=device-width">';
  const sheet = '<link rel="stylesheet" href="/blog.css">';
  host.files.set("/blog/", head + sheet + (body.includes("<hollowpack-game") ? script : "") + body);
  await page.addInitScript(() => {
    const heard: unknown[][] = [];
    Object.assign(window, { heard });
    for (const type of ["vitals", "section", "end"]) {
      addEventListener(type, (event) => heard.push([type, (event as CustomEvent).detail]));
    }
    addEventListener("message", ({ data }) => heard.push([data.hollowpack, data.detail]));
    addEventListener("keydown", ({ key }) => heard.push(["key", key]));
  });
  await page.goto(`${host.origin}/blog/`);
}

async function heard(page: Page, wanted: string): Promise<unknown[]> {
  const all = await page.evaluate<[string, unknown][]>("heard");
  return all.filter(([type]) => type === wanted).map(([, detail]) => detail);
}

const button = (guest: Guest, name: string): Locator =>
  guest.getByRole("button", { name, exact: true });

const isAtTurn = (guest: Guest, turn: number): Promise<void> =>
  expect(guest.locator(".hollowpack")).toHaveAttribute("data-turn", `${turn}`);

const scrolled = (page: Page): Promise<number> => page.evaluate(() => scrollY);

const WAYS = {
  element: {
    html: (_: WebHost, more = "") => `<hollowpack-game seed="7" ${more}></hollowpack-game>`,
    keyed: (key: string) => `save-key="${key}"`,
    guest: (page: Page, index = 0): Guest => page.locator("hollowpack-game").nth(index),
  },
  iframe: {
    html: (site: WebHost, more = "") => `<iframe src="${site.address}?seed=7${more}"></iframe>`,
    keyed: (key: string) => `&save-key=${key}`,
    guest: (page: Page, index = 0): Guest => page.locator("iframe").nth(index).contentFrame(),
  },
};

for (const [way, { html, keyed, guest }] of Object.entries(WAYS)) {
  test(`each ${way} keeps a run of its own, by its place or its save-key`, async ({
    phone,
    page,
    host,
  }) => {
    const refused = policyViolations(page);
    await openHostPage(page, host, html(host) + html(host) + html(host, keyed("mine")));
    for (const index of [0, 2, 2]) await button(guest(page, index), "Rest").tap();
    await page.reload();
    for (const [index, turn] of [1, 0, 2].entries()) await isAtTurn(guest(page, index), turn);

    host.files.set("/other/", host.files.get("/blog/") ?? "");
    await page.goto(`${host.origin}/other/`);
    for (const [index, turn] of [0, 0, 2].entries()) await isAtTurn(guest(page, index), turn);
    expect([await phone.save(), refused]).toEqual([null, []]);
  });

  test(`an ${way} has the keys, the wheel and swipes only after a tap`, async ({ page, host }) => {
    await openHostPage(page, host, `<input aria-label="Search">${html(host)}`);
    const game = guest(page);
    await isAtTurn(game, 0);
    const devtools = await page.context().newCDPSession(page);
    const sweeps = [
      async () => {
        await page.mouse.move(190, 300);
        await page.mouse.wheel(0, 120);
      },
      async () => {
        for (const [type, y] of [
          ["touchStart", 400],
          ["touchMove", 360],
          ["touchMove", 300],
          ["touchEnd", null],
        ] as const) {
          const touchPoints = y === null ? [] : [{ x: 190, y }];
          await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
        }
      },
    ];
    await page.keyboard.press(".");
    await button(game, "Rest").tap();
    await isAtTurn(game, 1);
    // Opening and closing a panel drops the focus, and the keys must still work afterwards.
    await page.keyboard.press("l");
    await expect(game.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(game.getByRole("dialog")).toBeHidden();
    await page.keyboard.press("Space");
    await isAtTurn(game, 2);
    for (const sweep of sweeps) await sweep();
    await expect(game.locator("canvas")).toHaveAttribute("data-moving", "false");
    expect([await scrolled(page), await heard(page, "key")]).toEqual([0, ["."]]);

    const turn = Number(await game.locator(".hollowpack").getAttribute("data-turn"));
    await page.getByRole("textbox").tap();
    await page.keyboard.type("wax.");
    await expect(page.getByRole("textbox")).toHaveValue("wax.");
    for (const sweep of sweeps) {
      await page.evaluate(() => scrollTo(0, 0));
      await sweep();
      await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    }
    await isAtTurn(game, turn);
  });

  test(`the host of an ${way} hears vitals, section and end`, async ({ page, host }) => {
    await openHostPage(page, host, html(host));
    const game = guest(page);
    await button(game, "Menu").tap();
    await button(game, "Abandon run").tap();
    await expect(game.locator('.confirm[data-armed="true"]')).toBeVisible();
    await button(game, "Abandon run").tap();
    await expect
      .poll(() => heard(page, "end"))
      .toEqual([{ seed: "7", depth: 1, turn: 0, won: false }]);
    expect(await heard(page, "section")).toEqual([
      { seed: "7", depth: 1, name: expect.stringMatching(/\w/) },
    ]);
    expect(await heard(page, "vitals")).toContainEqual({
      health: 20,
      max_health: 20,
      stamina: 8,
      max_stamina: 8,
    });

    // A seed that the player has left is not offered again.
    await button(game, "New run").tap();
    await button(game, "Begin as the Delver").tap();
    await button(game, "Rest").tap();
    await page.reload();
    await isAtTurn(game, 1);
    await expect(game.getByRole("dialog")).toBeHidden();
  });
}

test("an element that opens at home takes neither focus nor scroll, and tells of the next cave", async ({
  page,
  host,
}) => {
  const { save, seed } = findSituation((view) => view.phase === "choosing");
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [
    SAVE_KEY.replace(":", "@late:"),
    save,
  ] as const);
  const far = '<hollowpack-game class="far" save-key="late"></hollowpack-game>';
  await openHostPage(page, host, `<input autofocus aria-label="Search">${far}`);
  await expect(page.getByRole("region", { name: "Home" })).toBeVisible();
  await expect(page.getByRole("textbox")).toBeFocused();
  expect(await scrolled(page)).toBe(0);

  for (const name of [/^Or have supper/, /^Have supper/, "Go on"]) {
    await page.getByRole("button", { name }).tap();
  }
  await expect
    .poll(() => heard(page, "section"))
    .toMatchObject([
      { seed, depth: 1 },
      { seed, depth: 2 },
    ]);
});

test("styles cross an element's edge in neither direction", async ({ page, host }) => {
  const looks = (one: Locator): Promise<string[]> =>
    one.evaluate((part) => {
      const style = getComputedStyle(part);
      return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
    });
  const [own, label] = [page.locator("#own"), page.locator(".bar-button .label").first()];
  await openHostPage(page, host, '<button id="own">Own</button>');
  const alone = await looks(own);
  await openHostPage(page, host, '<button id="own">Own</button><hollowpack-game seed="7">');
  const plain = await looks(label);
  expect(await looks(own)).toEqual(alone);

  const loud =
    "html { font-size: 62.5%; direction: rtl } * { font: italic 900 31px/3 cursive; color: red; " +
    "letter-spacing: 4px; text-transform: uppercase; text-align: right; white-space: pre }";
  host.files.set("/blog.css", STYLES + loud);
  await page.reload();
  expect(await looks(label)).toEqual(plain);
});

test("an element that is moved plays on, and one that is given a new seed asks first", async ({
  phone,
  page,
  host,
}) => {
  await openHostPage(page, host, `${WAYS.element.html(host)}<div></div>`);
  const game = page.locator("hollowpack-game");
  await button(game, "Rest").tap();
  await game.evaluate((element) => document.querySelector("div")?.append(element));
  await button(game, "Rest").tap();
  await isAtTurn(game, 2);
  expect(await heard(page, "section")).toHaveLength(1);

  await game.evaluate((element) => element.setAttribute("seed", "8"));
  await phone.dialog.locator('[aria-keyshortcuts="Y"]').tap();
  await expect.poll(async () => (await heard(page, "section")).at(-1)).toMatchObject({ seed: "8" });
});

test("an element with the gentle attribute starts a Gentle run", async ({ page, host }) => {
  await openHostPage(page, host, WAYS.element.html(host, "gentle"));
  await expect(WAYS.element.guest(page).locator(".place")).toContainText("Gentle");
});

test("an element takes an origin and a short descent, and asks before it changes them", async ({
  page,
  host,
}) => {
  await openHostPage(page, host, WAYS.element.html(host, 'origin="thief" short'));
  const [game, element] = [WAYS.element.guest(page), page.locator("hollowpack-game")];
  await expect(game.locator(".place")).toContainText("Cave 1 of 5");
  await button(game, "Rest").tap();
  await isAtTurn(game, 1);

  await element.evaluate((one) => one.setAttribute("origin", "wizard"));
  await expect(game.getByRole("dialog")).toContainText("no origin called “wizard”");
  await element.evaluate((one) => one.setAttribute("origin", "miner"));
  await button(game, "Keep my run").tap();
  await isAtTurn(game, 1);
  await button(game, "Character").tap();
  await expect(game.getByRole("dialog")).toContainText("Thief");
});

test("another origin can use the element, and a sandboxed frame plays unsaved", async ({
  page,
  host,
  blog,
}) => {
  const frame = `<iframe sandbox="allow-scripts" src="${host.address}"></iframe>`;
  await openHostPage(page, blog, WAYS.element.html(host) + frame, host);
  await button(WAYS.iframe.guest(page), "Skip the tutorial").tap();
  for (const { guest } of Object.values(WAYS)) {
    await button(guest(page), "Rest").tap();
    await isAtTurn(guest(page), 1);
  }
  await expect(WAYS.iframe.guest(page).getByRole("link", { name: "Open in a tab" })).toBeVisible();

  host.headers = {};
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await expect(WAYS.iframe.guest(page).getByRole("link", { name: /cannot start/ })).toBeVisible();
});

test("without allow-forms, a sandboxed frame still takes a seed and typed commands", async ({
  page,
  host,
}) => {
  const sandbox = 'sandbox="allow-scripts allow-same-origin"';
  await openHostPage(page, host, `<iframe ${sandbox} src="${host.address}?seed=7"></iframe>`);
  const game = WAYS.iframe.guest(page);
  await button(game, "Menu").tap();
  await button(game, "New run").tap();
  await game.getByRole("textbox").fill("boxed");
  await button(game, "Begin as the Delver").tap();
  await button(game, "Replace it").tap();
  await expect
    .poll(async () => (await heard(page, "section")).at(-1))
    .toMatchObject({ seed: "boxed" });
  await button(game, "Menu").tap();
  await button(game, "Text mode").tap();
  await game.getByRole("textbox").fill("rest");
  await page.keyboard.press("Enter");
  await isAtTurn(game, 1);
});

test.describe("in WebKit", () => {
  test.use({ userAgent: devices["iPhone 13"].userAgent });

  test("only a frame from another origin says that its save will not last", async ({
    page,
    host,
    blog,
  }) => {
    await openHostPage(page, blog, WAYS.element.html(host) + WAYS.iframe.html(host), host);
    const [element, frame] = [WAYS.element.guest(page), WAYS.iframe.guest(page)];
    await expect(frame.getByRole("alert")).toContainText("forgets your run");
    await expect(frame.getByRole("link", { name: "Open in a tab" })).toBeVisible();
    await isAtTurn(element, 0);
    await expect(element.getByRole("alert")).toBeHidden();

    await openHostPage(page, host, WAYS.iframe.html(host));
    await isAtTurn(frame, 0);
    await expect(frame.getByRole("alert")).toBeHidden();
  });
});

test("an element that is removed before its turn is painted saves that turn", async ({
  page,
  host,
}) => {
  await openHostPage(page, host, WAYS.element.html(host));
  const guest = WAYS.element.guest(page);
  await isAtTurn(guest, 0);
  await button(guest, "Rest").evaluate((rest: HTMLElement) => {
    rest.click();
    document.querySelector("hollowpack-game")?.remove();
  });
  await page.reload();
  await isAtTurn(guest, 1);
});

test("the element's text size leaves the host's page alone", async ({ page, host }) => {
  await openHostPage(page, host, WAYS.element.html(host));
  const guest = WAYS.element.guest(page);
  await button(guest, "Menu").tap();
  await button(guest, "Sound and settings").tap();
  await button(guest, "150%").tap();
  await expect(guest.locator(".hollowpack")).toHaveCSS("font-size", "24px");
  await expect(page.locator("html")).toHaveCSS("font-size", "16px");
});
