import { expect } from "@playwright/test";
import { test } from "../helpers/phone.ts";

interface Shared {
  text: string;
  type: string;
  size: number[];
}

test("a result is shared with its picture, and its link starts the same run", async ({
  phone,
  page,
}) => {
  await page.addInitScript(() => {
    const share = async ({ text, files: [file] = [] }: ShareData): Promise<void> => {
      const { width, height } = await createImageBitmap(file as File);
      Object.assign(window, { shared: { text, type: file?.type, size: [width, height] } });
    };
    Object.defineProperties(navigator, {
      share: { value: share },
      canShare: { value: () => true },
    });
  });
  const run = { seed: "7", origin: "thief", short: true, gentle: true };
  await phone.open("?seed=7&origin=thief&short=1&gentle=1&vows=dusk");
  await phone.abandon();
  await phone.press("Share");
  const shared = (await (await page.waitForFunction("window.shared")).jsonValue()) as Shared;
  expect(shared).toMatchObject({ type: "image/jpeg", size: [1080, 1350] });
  expect(shared.text).toMatch(/^Hollowpack \d.*Thief, short descent, Gentle.*Drip/);

  await phone.startNewRun();
  await phone.open(new URL(shared.text.split("\n").at(-1) ?? "").search);
  await phone.press("Replace it");
  expect(await phone.view()).toMatchObject(run);
  await expect(phone.button("Sworn: Vow of Dusk")).toBeVisible();
});

test("where files cannot be shared, the picture is saved and the text is offered", async ({
  phone,
  page,
}) => {
  await phone.disableSharing();
  await phone.open("?seed=7");
  await phone.abandon();
  const [download] = await Promise.all([page.waitForEvent("download"), phone.press("Share")]);
  expect(download.suggestedFilename()).toBe("hollowpack.jpg");
  await expect(page.getByRole("textbox")).toHaveValue(/Delver.*\n.*seed=7&origin=delver$/);
});
