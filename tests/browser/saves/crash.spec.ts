import { expect, type Page } from "@playwright/test";
import { audit } from "../helpers/audit.ts";
import { Phone, test } from "../helpers/phone.ts";

test.use({
  permissions: ["clipboard-read", "clipboard-write"],
});

interface Core {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(size: number, align: number): number;
}

/** Gives the page `exhaustCoreMemory`. After it, the core's next allocation aborts, as a panic does. */
async function prepareOutOfMemory(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      const core = made.instance.exports as unknown as Core;
      const takeAll = (most: number, take: (size: number) => void): void => {
        for (let size = most; size >= 1; size /= 2) {
          try {
            for (;;) take(size);
          } catch {
            // That size no longer fits.
          }
        }
      };
      const exhaustCoreMemory = (): void => {
        takeAll(2 ** 16, (pages) => core.memory.grow(pages));
        takeAll(2 ** 20, (bytes) => core.__wbindgen_malloc(bytes, 1));
      };
      Object.assign(window, { exhaustCoreMemory });
      return made;
    };
  });
}

test("a trap in an action is announced, keeps the save, and gives a report that can be imported", async ({
  phone,
  page,
}) => {
  await prepareOutOfMemory(page);
  await phone.open("?seed=brittle");
  await phone.press("Rest");
  const save = await phone.save();
  await page.evaluate("exhaustCoreMemory()");
  await phone.button("Rest").tap();

  await expect(phone.dialog).toContainText("The game has stopped");
  await phone.button("Copy a report").tap();
  await audit(phone, "a fault");
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report).toMatch(/RuntimeError: unreachable\nLast action: {"type":"wait"}/);
  for (const key of ["Escape", "Space"]) await page.keyboard.press(key);
  await phone.press("Reload");
  expect(await phone.save()).toBe(save);

  await phone.press("Menu");
  await phone.press("Import");
  await page.getByRole("textbox").fill(report);
  await phone.press("Read the text");
  await expect(phone.dialog).toContainText("turn 1, on the seed brittle");
});

test("a trap while a panel is drawn, or in a gesture, is announced too", async ({ page }) => {
  // The `phone` fixture is not used,
  // because it fails a test on the very errors that are wanted here.
  const phone = new Phone(page);
  await prepareOutOfMemory(page);
  for (const opener of ["j", "v"]) {
    await phone.open("?seed=famine");
    await page.evaluate("exhaustCoreMemory()");
    await phone.keys(opener);
    await expect(phone.dialog).toContainText("The game has stopped");
  }
});

test("a save that traps on opening can be set aside for the one before", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=poison");
  await phone.press("Rest");
  await phone.press("Rest");
  const save = await phone.save();
  await page.addInitScript((poison) => {
    // A module whose start function is `unreachable`.
    const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0];
    const trap = new WebAssembly.Module(Uint8Array.of(...bytes, 10, 5, 1, 3, 0, 0, 11));
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const { module, instance } = await instantiate(...given);
      const exports = { ...instance.exports };
      if (localStorage.getItem("hollowpack:run") === poison) {
        exports.saveslot_resume = () => new WebAssembly.Instance(trap);
      }
      return { module, instance: { exports } };
    };
  }, save);

  await page.goto("./");
  await phone.button("Set this save aside").tap();
  await phone.awaitSecondTap();
  expect(await phone.save()).toBe(save);
  await phone.press("Set this save aside");
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(save);
});
