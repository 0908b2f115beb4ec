import { expect } from "@playwright/test";
import { audit } from "./audit.ts";
import { Phone, SAVE_KEY, test } from "./phone.ts";

test("in a frame with storage blocked the game plays unsaved, says so, and offers its own tab", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  const body =
    '<meta name="viewport" content="width=device-width"><iframe src="./" width="360" height="700"></iframe>';
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./host.html");
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Rest" }).tap();
  await expect(frame.locator(".hollowpack")).toHaveAttribute("data-turn", "1");
  await expect(frame.getByRole("alert")).toContainText(/sav/i);
  await expect(frame.getByRole("link", { name: "Open in a tab" })).toBeVisible();
});

test("full storage gives a lasting warning with Export, which goes when there is room", async ({
  phone,
  page,
}) => {
  await page.addInitScript(() => {
    for (let size = 2 ** 22, n = 0; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(`filler${n++}`, "x".repeat(size));
      } catch {
        // That size no longer fits.
      }
    }
  });
  await phone.open("?seed=full");
  await phone.press("Rest");
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  await expect(page.getByRole("alert").getByRole("button", { name: "Export" })).toBeVisible();

  await page.evaluate(() => localStorage.removeItem("filler0"));
  await phone.press("Rest");
  await expect(page.getByRole("alert")).toBeHidden();
  expect((await phone.view()).turn).toBe(2);
});

test("the older of two tabs stops, and offers to reload", async ({ phone, context }) => {
  await phone.open("?seed=twins");
  const other = new Phone(await context.newPage());
  await other.open();
  await other.press("Rest");
  await other.press("Rest");

  await phone.page.bringToFront();
  await phone.press("Rest");
  await expect(phone.dialog).toContainText("Another tab");
  await audit(phone, "an alarm");
  expect((await phone.view()).turn).toBe(2);
  await phone.button("Reload").tap();
  await expect(phone.game).toHaveAttribute("data-turn", "2");
});

test("a half-written save gives way to the one before, and says so", async ({ phone, page }) => {
  await phone.open("?seed=torn");
  await phone.press("Rest");
  await phone.press("Rest");
  await page.evaluate(
    (key) => localStorage.setItem(key, localStorage.getItem(key)?.slice(0, 200) ?? ""),
    SAVE_KEY,
  );
  await phone.reload();
  await expect(phone.game).toHaveAttribute("data-turn", "1");
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("an exported run comes back by Import, after asking", async ({ phone, page }) => {
  await phone.open("?seed=letter");
  await phone.press("Menu");
  const [file] = await Promise.all([page.waitForEvent("download"), phone.press("Export")]);
  await phone.press("Close");
  await phone.press("Rest");

  await phone.press("Menu");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), phone.press("Import")]);
  await picker.setFiles(await file.path());
  await phone.press("Replace it");
  expect(await phone.view()).toMatchObject({ seed: "letter", turn: 0 });
});
