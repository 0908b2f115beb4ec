import { expect } from "@playwright/test";
import { test } from "../helpers/phone.ts";

test("a link resumes its own run, and asks before replacing another", async ({ phone }) => {
  await phone.open("?seed=first&depth=4");
  await phone.press("Rest");
  await phone.reload();
  await expect(phone.dialog).toBeHidden();
  expect(await phone.view()).toMatchObject({ seed: "first", depth: 4, turn: 1 });

  await phone.open("?seed=second");
  await phone.press("Keep my run");
  await phone.reload();
  await expect(phone.dialog).toBeHidden();
  expect(await phone.view()).toMatchObject({ seed: "first", turn: 1 });

  await phone.open("?seed=second");
  await phone.press("Replace it");
  await phone.reload();
  await expect(phone.dialog).toBeHidden();
  expect(await phone.view()).toMatchObject({ seed: "second", depth: 1, turn: 0 });
});

test("a link to the run in progress resumes it, unless it asks for another kind", async ({
  phone,
}) => {
  await phone.openRun();
  await phone.press("Rest");
  const { seed } = await phone.view();
  await phone.open(`?seed=${seed}`);
  await expect(phone.dialog).toBeHidden();
  expect(await phone.view()).toMatchObject({ seed, turn: 1 });

  for (const other of ["depth=4", "vows=lean", "origin=miner", "short=1"]) {
    await phone.open(`?seed=${seed}&${other}`);
    await expect(phone.dialog).toContainText(`on the seed ${seed}`);
    await phone.press("Keep my run");
  }
});

test("New run asks first, and a typed seed stays text to its last digit", async ({
  phone,
  page,
}) => {
  const seed = "<b>12345678901234567890123</b>";
  await phone.open("?seed=first");
  await phone.press("Menu");
  await phone.startNewRun(seed);
  expect((await phone.view()).seed).toBe("first");
  await phone.press("Replace it");

  await phone.reload();
  await phone.press("Menu");
  await expect(page.locator(".seed")).toHaveText(seed);
});

test("a bad link says what is wrong, and leaves the run alone", async ({ phone }) => {
  await phone.open("?seed=kept");
  const save = await phone.save();
  const faults = {
    "depth=deep": /depth/i,
    "depth=0": /depth/i,
    "depth=99": /depth/i,
    "origin=wizard": /no origin called “wizard”/,
    "origin=%3Cb%3E+x": /no origin called “<b> x”/,
    "short=perhaps": /“perhaps” for short/,
    "short=1&depth=4": /starts at depth 1/,
    [`seed=${"x".repeat(65)}`]: /seed/i,
  };
  for (const [query, reason] of Object.entries(faults)) {
    await phone.open(`?${query}`);
    await expect(phone.page.getByRole("dialog", { name: "That run cannot start" })).toContainText(
      reason,
    );
    expect(await phone.save()).toBe(save);
  }
});

test("the game loads when the host gives wasm the wrong type", async ({ phone, page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  await phone.openRun();
  await expect(phone.button("Explore")).toBeVisible();
});

test("the page says so when the core cannot be fetched", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not load");
});

test("every file fetched has a hashed name, and passes a strict content security policy", async ({
  phone,
  page,
}) => {
  const headers = {
    "content-type": "text/html",
    "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  };
  await page.route(/\/$/, async (route) =>
    route.fulfill({ response: await route.fetch(), headers }),
  );
  const complaints: string[] = [];
  const files: string[] = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || files.push(request.url()));
  await phone.openRun();
  await phone.press("Menu");
  expect(complaints).toEqual([]);
  expect(files.some((file) => file.endsWith(".wasm"))).toBe(true);
  expect(files.filter((file) => !/-[\w-]{8}\.\w+$/.test(file))).toEqual([]);
});

test("seeds that look alike are one, and a shared link does not end in punctuation", async ({
  phone,
  page,
}) => {
  await phone.disableSharing();
  await phone.open(`?${new URLSearchParams({ seed: "cafe\u0301 moth’s." })}`);
  await phone.press("Rest");
  await phone.open(`?${new URLSearchParams({ seed: "café moth's." })}`);
  await expect(phone.dialog).toBeHidden();
  await phone.abandon();
  await phone.press("Share");
  const link = (await page.getByRole("textbox").inputValue()).split("\n").at(-1) ?? "";
  expect(link).toMatch(/\w$/);
  expect(new URL(link).searchParams.get("seed")).toBe("café moth's.");
});
