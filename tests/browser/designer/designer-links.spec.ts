import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { audit } from "../helpers/audit.ts";
import { corridor, linkTo, test } from "../helpers/designer.ts";

const MARKUP = '<img src=x onerror="window.pwned=1"><b id=pwned>';

function storage(page: Page): Promise<object> {
  return page.evaluate(() => ({ ...localStorage }));
}

async function expectOnlyText(page: Page): Promise<void> {
  await expect(page.getByText(MARKUP).locator("visible=true").first()).toBeVisible();
  await expect(page.locator("#pwned, img[onerror]")).toHaveCount(0);
}

test("a link resumes on a reload, and leaves the visitor's own run alone", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=mine");
  await phone.press("Rest");
  const own = await storage(page);

  const visit = async (name: string, punctuation = ""): Promise<number> => {
    await page.goto(linkTo([corridor(name)]) + punctuation);
    await expect(phone.game).toContainText(`You enter ${name}.`);
    await expect(phone.game).toHaveAttribute("data-turn", "0");
    await phone.swipe("east");
    return page.evaluate(() => sessionStorage.length);
  };
  const kept = await visit("porch");
  await phone.reload();
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  expect(await visit("nave", ").")).toBe(kept);

  await phone.open();
  expect(await storage(page)).toEqual(own);
});

test("the stored link of each version opens", async ({ phone, page }) => {
  for (const name of ["link-1-crypt.txt", "link-2-crypt.txt"]) {
    const link = readFileSync(new URL(`../../sheets/${name}`, import.meta.url), "utf8").trim();
    await page.goto("about:blank");
    await page.goto(`./${link}`);
    await expect(phone.game).toContainText("You enter The Porch.");
  }
});

test("a link that is too long for a chat says so, and a shorter one does not", async ({
  author,
  page,
}) => {
  await author.beginWith(corridor("hall"));
  await author.press("Share");
  await expect(author.button("Send link")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();

  const noise = createHash("shake256", { outputLength: 1500 }).digest("base64");
  await author.press("Close", "Console");
  await author.command(`@write tome Tome ${noise}`, "@place tome 2 0");
  await author.press("Share");
  const { length } = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await expect(page.getByRole("alert")).toContainText(
    `too long for many chat apps: it has ${length}`,
  );
});

test("a link is not offered if the browser's compressor cuts it short", async ({
  author,
  page,
}) => {
  await page.addInitScript(() => {
    const Whole = CompressionStream;
    Object.assign(window, {
      CompressionStream: class {
        constructor(format: CompressionFormat) {
          const { readable, writable } = new Whole(format);
          const cut = new TransformStream({
            transform: (chunk, out) => out.enqueue(chunk.slice(0, 40)),
          });
          Object.assign(this, { writable, readable: readable.pipeThrough(cut) });
        }
      },
    });
  });
  await author.beginWith(corridor("hall"));
  await author.press("Share");
  await expect(author.dialog).toContainText("could not make a link that opens");
  await expect(author.button("Send link")).toBeHidden();
  await expect(author.button("Play it through")).toBeVisible();
  expect(await author.download("Whole dungeon as JSON")).toContain("#....#");
});

test("a damaged, oversized or unwinnable link is refused with a reason", async ({
  phone,
  page,
}) => {
  const hall = corridor("hall");
  const refusals: [string, RegExp][] = [
    ["./designer/play/", /no dungeon/],
    ["./designer/play/#9.abc", /newer version/],
    [linkTo([hall]).slice(0, -20), /cut short/],
    [linkTo(" ".repeat(200 << 20)), /4 MB/],
    [linkTo("[".repeat(1 << 20)), /damaged/],
    [linkTo(Array(31).fill(hall)), /30 floors/],
    [linkTo([null]), /not a sheet/],
    [linkTo([{ ...hall, rows: Array(257).fill("#") }]), /256/],
    [linkTo([{ ...hall, things: "all" }]), /things/],
    [linkTo([{ ...hall, things: Array(50_000).fill({ at: [2, 1], kind: "sign" }) }]), /at most/],
    [linkTo([hall, { ...hall, rows: ["", "#.##.#"] }]), /Floor 2.*exit cannot be reached/],
  ];
  for (const [link, reason] of refusals) {
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.getByRole("alert")).toHaveText(reason);
  }
  await audit(phone, "refusal");
});

test("a stranger's markup is shown as text, in the game and in the designer", async ({
  author,
  phone,
  page,
}) => {
  const sheet = corridor("hall", {
    name: MARKUP,
    dungeon: MARKUP,
    manifest: [{ need: MARKUP, have: false, ref: MARKUP }],
    zones: [{ name: MARKUP, from: [2, 1], to: [1e9, 1e9], triggers: [{ says: `Hark ${MARKUP}` }] }],
  });
  await page.goto(linkTo([sheet]));
  await phone.settle();
  await phone.swipe("east");
  await expect(phone.game).toContainText(`Hark ${MARKUP}`);
  await expectOnlyText(page);

  await author.beginWith(sheet);
  for (const presses of [["Dungeons"], ["Close", "Manifest"], ["Close", "Zone", "List"]]) {
    await author.press(...presses);
    await expect(author.dialog).toContainText(MARKUP);
    await expectOnlyText(page);
  }
});

test("both pages work from a sub-path, under a strict content security policy", async ({
  author,
  phone,
  page,
  baseURL,
}) => {
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'";
  const complaints: string[] = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await page.context().route(`${baseURL}**`, async (route) => {
    const url = route.request().url();
    if (!url.startsWith(`${baseURL}far/down/`)) return route.abort();
    const response = await route.fetch({ url: url.replace("far/down/", "") });
    const headers = { ...response.headers(), "content-security-policy": policy };
    return route.fulfill({ response, headers });
  });
  await page.goto("./far/down/designer/");
  await author.press("Start digging");
  await author.import({ "hall.json": JSON.stringify(corridor("hall")) });
  await author.press("Open", "Play");
  await phone.settle();
  await page.locator(".back-button").tap();
  await author.press("Share");
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(phone.game).toContainText("You enter hall.");
  expect(complaints).toEqual([]);
});
