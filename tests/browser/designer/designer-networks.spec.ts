import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { viewOf } from "../helpers/arenas.ts";
import { cli } from "../helpers/cli.ts";
import { type Author, corridor, test } from "../helpers/designer.ts";

function picture(author: Author): Promise<string> {
  return author.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

test("a floor names its network where two share its depth, and is painted so", async ({
  author,
  page,
}) => {
  await author.beginWith(corridor("hall", { depth: 4 }));
  const firstWay = await picture(author);
  await author.openFloor();
  const field = page.getByRole("combobox", { name: "Network" });
  await expect(field.getByRole("option")).toHaveText([/Glowcap/, /Ossuary/]);
  await author.choose("Network", "ossuary");
  await author.choose("Depth", "6");
  await author.press("Close");
  expect(await picture(author)).not.toBe(firstWay);
  await page.reload();
  expect(await author.sheet()).toMatchObject({ depth: 6, network: "ossuary" });

  await author.openFloor();
  await author.choose("Depth", "1");
  await expect(field).toBeHidden();
  expect(await author.sheet()).not.toHaveProperty("network");

  await author.press("Close", "Console");
  expect(await author.command("@depth 7", "@network engine")).toContain("rime_vaults, hive");
  await author.command("@network hive");
  expect(await author.sheet()).toMatchObject({ depth: 7, network: "hive" });
});

test("a floor's network survives an export, the tool, an import and a link", async ({
  author,
  elsewhere,
  phone,
  page,
}) => {
  await author.beginWith(corridor("hall", { depth: 10, network: "engine" }));
  await author.press("Dungeons");
  const file = test.info().outputPath("sheets.json");
  writeFileSync(file, await author.download("Export all"));
  const toml = execFileSync(cli, ["sheet", "convert", file, "--to", "toml"]);
  await elsewhere.begin();
  await elsewhere.import({ "sheets.toml": toml });
  expect(await elsewhere.sheet("hall")).toMatchObject({ network: "engine" });

  await elsewhere.press("Open", "Share");
  await page.goto(await elsewhere.page.getByRole("textbox", { name: "Link" }).inputValue());
  await phone.settle();
  await phone.swipe("east");
  const stored = await page.evaluate(() => ({ ...sessionStorage }));
  const save = Object.entries(stored).find(([key]) => key.endsWith(":run"))?.[1];
  expect(viewOf(save).place.network).toBe("engine");
});
