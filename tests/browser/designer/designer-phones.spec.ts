// The designer and its links, on a phone with a Back button and a poor connection.

import { expect } from "@playwright/test";
import { corridor, linkTo, test } from "../helpers/designer.ts";

test("Back closes a panel, then a play-test, and stays in the designer", async ({
  author,
  phone,
  page,
}) => {
  const back = (): Promise<void> => page.evaluate(() => history.back());
  await author.beginWith(corridor("hall"));
  await author.press("Dungeons");
  await back();
  await expect(author.dialog).toBeHidden();

  await author.button("Play").tap();
  await phone.settle();
  await phone.keys("i");
  await expect(phone.dialog).toBeVisible();
  await back();
  await expect(phone.dialog).toBeHidden();
  await expect(phone.button("Explore")).toBeVisible();
  await back();
  await expect(author.canvas).toBeVisible();
});

test("a double tap in a picker does not reach the sheet", async ({ author, phone }) => {
  await author.begin();
  const before = await author.stored();
  for (const tool of ["Paint", "Place"]) {
    await author.press(tool, /^Change/);
    await phone.doubleTap(author.dialog.locator(".contents button").nth(1));
    await author.settle();
    await expect(author.dialog).toBeHidden();
  }
  expect(await author.stored()).toEqual(before);
});

test("Play says in a sentence that it is offline, and works once it is not", async ({
  author,
  phone,
  page,
  context,
}) => {
  await author.beginWith(corridor("hall"));
  await context.setOffline(true);
  await author.button("Play").tap();
  await expect(page.locator(".toast")).toContainText("Check the connection");
  await context.setOffline(false);
  await author.button("Play").tap();
  await phone.settle();
  await phone.keys("i");
  await expect(phone.dialog).toContainText("Magic Backpack");
});

test("a link and a play-test use the player's settings, and keep their notes", async ({
  author,
  phone,
  page,
}) => {
  await phone.open("?seed=mine");
  await phone.keys("Escape", "s");
  for (const name of ["Sounds", "Left-handed bar"]) await page.getByRole("switch", { name }).tap();
  const save = await phone.save();
  const expectSettings = async (): Promise<void> => {
    await expect(page.locator('.hollowpack[data-mirrored="true"]')).toBeVisible();
    await phone.press("Menu");
    await phone.press("Sound and settings");
    await expect(page.getByRole("switch", { name: "Sounds" })).not.toBeChecked();
    await phone.press("Close");
  };

  await author.beginWith(corridor("hall"));
  await author.button("Play").tap();
  await expectSettings();
  await page.goto(linkTo([corridor("porch")]));
  await expectSettings();
  await phone.keys("j", "2");
  await phone.write("A new note", "from a visit");

  await phone.open();
  await phone.keys("j", "2");
  await expect(phone.dialog.locator(".note span")).toHaveText(["from a visit"]);
  expect(await phone.save()).toBe(save);
});
