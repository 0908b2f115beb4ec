import { expect } from "@playwright/test";
import * as core from "../../../pkg/hollowpack.js";
import { test } from "../helpers/phone.ts";
import { nearestHunter, offers } from "../helpers/situations.ts";

const MOST_SEEDS = 100;
const MOST_LINES = 45;

interface Turn {
  line: string;
  /** What a screen reader should be given. */
  spoken: string[];
}

function nextLine(view: core.Snapshot): string {
  const foe = nearestHunter(view);
  if (offers(view, "descend")) return "down";
  if (!foe) return offers(view, "assist") ? "assist!" : "explore";
  return `attack ${foe.name}`;
}

/** A seed, and lines that play its first section to the end. */
function script(): { seed: string; turns: Turn[] } {
  for (let number = 1; number <= MOST_SEEDS; number++) {
    const [seed, turns] = [`${number}`, [] as Turn[]];
    const run = core.new_run({ seed });
    try {
      while (turns.length < MOST_LINES && core.snapshot(run).phase === "playing") {
        const line = nextLine(core.snapshot(run));
        const { lines } = core.command(run, line);
        turns.push({ line, spoken: lines.filter(({ map }) => !map).map(({ text }) => text) });
      }
      if (core.snapshot(run).phase === "choosing") return { seed, turns };
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
    } finally {
      run.free();
    }
  }
  throw new Error("No seed's first section was played through in words.");
}

test("a section is played in text mode by keyboard, and each turn is announced", async ({
  phone,
  page,
}) => {
  const { seed, turns } = script();
  await phone.open(`?seed=${seed}`);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: /text mode/ })).toBeFocused();
  await page.keyboard.press("Enter");
  const live = page.locator('[role="log"][aria-live="polite"]');
  await expect(live).toContainText("Exits:");

  // What is added to a live region, and not hidden, is what is read aloud.
  const heard = await live.evaluateHandle((region) => {
    const added: string[][] = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        const lines = (node as Element).querySelectorAll(
          "p:not([aria-hidden], .screen-reader-only, .guidance-line)",
        );
        added.push([...lines].map(({ textContent }) => textContent));
      }
    }).observe(region, { childList: true });
    return added;
  });
  for (const { line } of turns) {
    await page.keyboard.insertText(line);
    await page.keyboard.press("Enter");
  }
  expect(await heard.jsonValue()).toEqual(turns.map(({ spoken }) => spoken));
  expect(turns.filter(({ spoken }) => spoken.length === 0)).toEqual([]);

  await page.keyboard.type("choose 1\n");
  await expect(phone.game).toHaveAttribute("data-depth", "2");
  expect((await phone.view()).depth).toBe(2);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("textbox")).toHaveValue("down");
});

test("text mode is opened by its address, kept, and left for the map", async ({ phone, page }) => {
  await page.goto("./?seed=words&mode=text");
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.reload();
  await expect(page.getByRole("log")).toContainText("Exits:");
  await page.keyboard.type("wasdx\n");
  await page.getByRole("log").press("w");
  await expect(phone.game).toHaveAttribute("data-turn", "0");
  await phone.write("Command", "rest");
  await phone.press("Back to the map");
  await phone.press("Rest");
  await phone.reload();
  await expect(phone.game).toHaveAttribute("data-turn", "2");
});
