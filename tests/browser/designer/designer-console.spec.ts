// The console and the keyboard.

import { expect } from "@playwright/test";
import { corridor, test } from "../helpers/designer.ts";

test("@size cuts off part of a drawing only when told to, and says what went", async ({
  author,
}) => {
  await author.beginWith(corridor("hall", { zones: [{ name: "end", from: [4, 1], to: [4, 1] }] }));
  const before = await author.sheet();
  await author.press("Console");
  const loss = "(things: 1, zones: 1, dug tiles: 2)";
  expect(await author.command("@size 3 3")).toContain(
    `${loss}. To do it anyway, write @size 3 3 cut`,
  );
  expect(await author.sheet()).toEqual(before);
  expect(await author.command("@size 5 2")).toBe("Done.");
  expect(await author.command("@size 3 3 cut")).toContain(loss);
  expect(await author.sheet()).toMatchObject({
    rows: ["###", "#..", "###"],
    things: [{ kind: "start" }],
    zones: [],
  });
});

test("@trim and @grow lose nothing, and other commands say what they take away", async ({
  author,
}) => {
  const things = [...corridor("").things, { at: [40, 1], kind: "sign" }];
  await author.beginWith(corridor("hall", { things }));
  await author.press("Console");
  await author.command(
    "@grow south 20",
    "@place hardtack 2 8",
    "@paint rock 2 8",
    "@zone buried 1 12",
    "@trim",
  );
  const { rows, things: kept, zones } = await author.sheet();
  expect([rows.length, kept.length, zones[0]?.from]).toEqual([14, 4, [1, 12]]);

  expect(await author.command("@write note Note Hm.", "@place note 2 8")).toContain(
    "there: hardtack",
  );
  expect(await author.command("@unwrite note")).toContain("copies went with it: 1");
});

test("letter keys go by their position on a Russian layout, and by their letter on a French one", async ({
  author,
  page,
}) => {
  await author.begin();
  await author.stroke([11, 18], [13, 18]);
  const keyboard = await page.context().newCDPSession(page);
  const press = (key: string, code: string, modifiers = 0): Promise<unknown> =>
    keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  const CONTROL = 2;
  await press("я", "KeyZ", CONTROL);
  await expect(author.button("Redo")).toBeEnabled();
  await press("д", "KeyL");
  await expect(author.dialog).toHaveAccessibleName("Dungeons");
  await author.press("Close");
  await press("m", "Semicolon");
  await expect(author.dialog).toHaveAccessibleName("Manifest");
});
