import { expect } from "@playwright/test";
import * as core from "../../../pkg/hollowpack.js";
import { audit } from "../helpers/audit.ts";
import { edited, played } from "../helpers/edited-saves.ts";
import { test } from "../helpers/phone.ts";

const EAST: core.Action = { type: "move", dir: "east" };

/**
 * Returns a run with a club and nine knives in the pack,
 * standing on a pie, one step from the exit.
 */
function onAPie(): string {
  const things = [
    { at: [0, 1], kind: "start" },
    { at: [1, 1], kind: "item", id: "miners_pie" },
    { at: [2, 1], kind: "exit" },
  ];
  const floor = { rows: [".....", ".....", "....."], things } as core.Floor;
  const run = core.new_run({ seed: "1", dungeon: [floor, floor] });
  const kinds = ["bone_club", ...Array<string>(9).fill("worn_knife")];
  const full = edited(core.save_run(run), ({ pack }) => {
    pack.items = kinds.map((kind) => ({ kind, left: 5 }));
  });
  run.free();
  return played(full, EAST);
}

const ids = (items: core.ItemView[]): string[] => items.map(({ id }) => id);
const lying = ({ pack }: core.Snapshot): string[] =>
  ids(pack.underfoot?.things.map(({ item }) => item) ?? []);

test("either of two things on a tile is taken, by a button that names it", async ({ phone }) => {
  await phone.resume(played(onAPie(), { type: "drop", slot: 0 }));
  await expect(phone.button("Take miner's pie")).toBeVisible();
  await audit(phone, "two things underfoot");

  await phone.press(/^Pack/);
  await phone.press("At your feet: club");
  await audit(phone, "the pack, with things underfoot");
  await phone.press("Take club");
  expect(lying(await phone.view())).toEqual(["miners_pie"]);
});

test("with a full pack, what is left over can be swapped in", async ({ phone }) => {
  await phone.resume(onAPie());
  await phone.press("Full: swap for miner's pie");
  await phone.press("club");
  await phone.press("Swap club for miner's pie");
  const view = await phone.view();
  expect(ids(view.pack.items)).toContain("miners_pie");
  expect(lying(view)).toEqual(["bone_club"]);
});

test("the way down hides neither a swap nor a take, and they do not hide it", async ({
  phone,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const drop: core.Action = { type: "drop", slot: 0 };
  const cluttered = edited(played(onAPie(), EAST, drop, drop), ({ pack }) => {
    pack.items.push({ kind: "hardtack", left: 1 }, { kind: "javelin", left: 1 });
  });
  await phone.resume(cluttered);
  await expect(phone.button("Descend")).toBeVisible();
  await phone.press(/^Pack/);
  await phone.press("At your feet: worn knife");
  await phone.press("hardtack");
  await phone.press("Swap hardtack for worn knife");
  expect(lying(await phone.view())).toEqual(["bone_club", "hardtack"]);

  await phone.press(/^Pack/);
  await phone.press("javelin");
  await phone.press("Drop javelin");
  await phone.press("Close");
  await phone.press(/^Actions/);
  await expect(phone.button("Take club")).toBeVisible();
  await audit(phone, "two offers underfoot");
  await phone.press("Descend");
  await phone.awaitSecondTap();
  await phone.press("Descend");
  expect((await phone.view()).phase).toBe("choosing");
});

test("home tells of a gift that did not fit, and a gasp waits in view", async ({ phone }) => {
  const choosing = edited(played(onAPie(), EAST, { type: "descend" }), ({ artifacts }) => {
    artifacts.held = [{ id: "hunters_chalk", since: 1, grown: 0, owed: 0 }];
  });
  await phone.resume(choosing);
  await phone.press(/^Artifacts 1/);
  await phone.press(/^Break /);
  await phone.awaitSecondTap();
  await expect(phone.dialog.getByRole("alert")).toContainText("is saved until one comes");
  await phone.press(/^Break /);
  await expect(phone.home).toContainText("which will lie at your feet when you arrive");
  await phone.pick(0);
  await phone.press("Go on");
  await phone.press("last gasp");
  await expect(phone.dialog).toContainText("Last gasp of the");
});
