import { expect } from "@playwright/test";
import * as core from "../../../pkg/hollowpack.js";
import { test } from "../helpers/phone.ts";
import { findSituation, withRun } from "../helpers/situations.ts";

function namesAt(save: string, spoilers: core.Spoilers): string[] {
  const answer = withRun(save, (run) => core.read(run, { type: "facts", spoilers }));
  const facts = answer.type === "facts" ? answer.facts : [];
  return facts.filter(({ level }) => level === spoilers).map(({ entry }) => entry.name);
}

test("hints and answers each stand behind a warning, and answers wait for the end", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=veil");
  const save = (await phone.save()) ?? "";
  const [[hint = "a hint"], [answer = "an answer"]] = [
    namesAt(save, "hint"),
    namesAt(save, "full"),
  ];
  await phone.keys("j");
  await page.getByRole("searchbox").fill(hint);
  await expect(phone.dialog).toContainText("Nothing that you know");
  await phone.openTab("Hints");
  await expect(phone.dialog).toContainText("not found yet");
  await expect(phone.dialog).not.toContainText(hint);
  await phone.press("Show hints");
  await expect(phone.dialog).toContainText(hint);
  await expect(phone.dialog).not.toContainText(answer);
  await phone.press("Close");

  await phone.abandon();
  await phone.press("What did I miss?");
  await expect(phone.dialog).not.toContainText(answer);
  await phone.press("Show me");
  await expect(phone.dialog).toContainText(answer);
});

test("a note is added, found, changed and removed, and typing it plays no key", async ({
  phone,
  page,
}) => {
  await phone.open("?seed=notes");
  await phone.keys("j");
  await phone.openTab("Notes");
  await page.getByRole("textbox").pressSequentially("jam 1 x\n");
  await phone.press("Change the note: jam 1 x");
  await phone.write("Note", "marmalade");
  await page.getByRole("searchbox").fill("MARM");
  await expect(phone.dialog.getByRole("listitem")).toHaveText("marmalade");
  await phone.openTab("Notes");
  await phone.press("Change the note: marmalade");
  await phone.press("Remove");
  await expect(phone.dialog).not.toContainText("marmalade");
  await expect(phone.game).toHaveAttribute("data-turn", "0");
});

test("a resumed run is briefed, and the first tap still plays", async ({ phone, page }) => {
  const { save, view } = findSituation((view) => view.turn > 0 && !view.player.hunted);
  await phone.resume(save);
  await expect(page.getByRole("note")).toContainText(view.place.name);
  await phone.press("Rest");
  await expect(page.getByRole("note")).toBeHidden();
  expect((await phone.view()).turn).toBe(view.turn + 1);
});
