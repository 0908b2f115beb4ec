import { expect } from "@playwright/test";
import type { Action, RecipeView, Run, Snapshot, ThingView } from "../../../pkg/hollowpack.js";
import { audit } from "../helpers/audit.ts";
import { withFish, withoutCreatures } from "../helpers/edited-saves.ts";
import {
  afterTap,
  gather,
  loneSite,
  playOnCopy,
  recipesOf,
  travelTo,
} from "../helpers/gathering.ts";
import { test } from "../helpers/phone.ts";
import { accepts, findSituation, withRun } from "../helpers/situations.ts";

/** A practice run from here starts with a rod. Fights would only make the search longer. */
const WITH_A_ROD = { depth: 4, policy: gather, prepare: withoutCreatures };
const stockedWith = (...sizes: number[]): typeof WITH_A_ROD => ({
  ...WITH_A_ROD,
  prepare: (save) => withFish(withoutCreatures(save), sizes),
});

const now = (view: Snapshot | undefined, site: ThingView): ThingView | undefined =>
  view?.things.find(({ id }) => id === site.id);

test("an outcrop is read from its card, mined, and entered in the journal", async ({
  phone,
  page,
}) => {
  const {
    save,
    view,
    found: rock,
  } = findSituation(
    (view, run) => {
      const rock = loneSite(view, "outcrop");
      const after = rock && afterTap(run, travelTo(rock));
      return rock && now(after, rock)?.done && !after?.player.hunted && rock;
    },
    { policy: gather },
  );
  await phone.resume(save);
  await expect(page.getByRole("region", { name: "Nearest site" })).toContainText(
    rock.site?.flavor ?? "a cue",
  );
  const camera = await phone.camera();
  await phone.press("Mine");

  const after = await phone.view();
  const mineral = now(after, rock)?.site?.resource ?? "a mineral";
  expect(after.pack.items.map(({ name }) => name).join()).toContain(mineral);
  expect(after.player.mattock?.wear?.uses).toBeLessThan(view.player.mattock?.wear?.uses ?? 0);
  // The card has come and gone, and the player is where they were on the screen.
  expect((await phone.pointOf(after.player)).y).toBeCloseTo(
    camera.top + (view.player.y + 0.5) * camera.tile,
    -1,
  );
  await phone.press("Journal");
  await expect(phone.dialog.locator(".entries").first()).toContainText(mineral, {
    ignoreCase: true,
  });
});

test("an outcrop that is too hard says so, and a tap on it costs nothing", async ({
  phone,
  page,
}) => {
  const { save, found: rock } = findSituation(
    (view) => {
      const rock = loneSite(view, "outcrop");
      return view.turn > 0 && !rock?.site?.work && rock;
    },
    { policy: gather },
  );
  const terms = rock.site?.terms ?? "a reason";
  await phone.resume(save);
  await expect(page.getByRole("region", { name: "Nearest site" })).toContainText(terms);
  await expect(phone.button("Mine")).toBeHidden();
  await phone.tapTile(rock);
  await expect(page.getByRole("alert")).toContainText(terms);
  expect(await phone.save()).toBe(save);
});

test("one fish is thrown back, and the next is landed at its price", async ({ phone }) => {
  const { save, found: pool } = findSituation(
    (view, run) => {
      const pool = loneSite(view, "pool");
      if (!pool) return false;
      const taps: Action[] = [
        travelTo(pool),
        { type: "reel", land: false },
        { type: "reel", land: true },
      ];
      const end = playOnCopy(run, (view, tap) => (view.player.hunted ? undefined : taps[tap]))[2];
      return end?.player.rod && !end.pack.left_over && pool;
    },
    stockedWith(0, 1, 1),
  );
  const usesOf = ({ player }: Snapshot): number => player.rod?.wear?.uses ?? 0;
  await phone.resume(save);

  await phone.tapTile(pool);
  const first = await phone.view();
  await expect(phone.dialog).toContainText(first.hooked?.terms ?? "a fish");
  await audit(phone, "a hooked fish");
  await phone.press("Throw it back");
  const second = await phone.view();
  expect(second.pack.meals).toBe(first.pack.meals);
  await expect(phone.dialog).toContainText(second.hooked?.terms ?? "another fish");

  await phone.press("Land it");
  const landed = await phone.view();
  expect(usesOf(landed)).toBe(usesOf(second) - (second.hooked?.wear ?? 0));
  expect(landed.pack.meals).toBe(second.pack.meals + (second.hooked?.fish.count ?? 0));
});

test("a better mattock is crafted, and its preview follows the head that is chosen", async ({
  phone,
}) => {
  const better = ({ player, pack }: Snapshot, run: Run): RecipeView | undefined =>
    player.hunted || !player.mattock || pack.used_slots === pack.slots
      ? undefined
      : recipesOf(run).find(
          ({ craft, result, parts }) =>
            craft &&
            result.role === "mattock" &&
            (result.hardness ?? 0) > (player.mattock?.hardness ?? 0) &&
            new Set(parts[0]?.options.map((slot) => pack.items[slot]?.name)).size > 1,
        );
  const {
    save,
    view,
    found: { result, parts, craft },
  } = findSituation(better, { policy: gather });
  const row = phone.dialog.getByRole("button", { expanded: true });
  const heads = phone.dialog.getByRole("group").first().getByRole("button");
  const [head] = parts;
  await phone.resume(save);
  await phone.press(/^Craft/);
  await phone.press("All recipes");
  await phone.dialog.getByRole("button", { name: `${result.name} ${result.summary}` }).tap();

  const suggested = head?.options.indexOf(head.chosen ?? 0) ?? 0;
  await heads.nth(suggested === 0 ? 1 : 0).tap();
  await expect(row).not.toHaveAccessibleName(`${result.name} ${result.summary}`);
  await heads.nth(suggested).tap();
  await audit(phone, "a recipe");
  await phone.press(craft?.label ?? "");

  await expect(phone.dialog).toBeHidden();
  const { player, pack } = await phone.view();
  const made = [player.mattock, ...pack.items].find(
    (item) => item?.name === result.name && item.hardness === result.hardness,
  );
  expect(made?.hardness).toBeGreaterThan(view.player.mattock?.hardness ?? 0);
});

test("crafting opens on what is worth making, and Make takes one tap", async ({ phone }) => {
  const { save, found: recipe } = findSituation(
    (view, run) =>
      recipesOf(run).find(
        ({ craft, reason }) =>
          reason && craft && accepts(run, craft.action) && view.pack.used_slots < 8,
      ),
    { policy: gather },
  );
  await phone.resume(save);
  await phone.press(/^Craft/);
  const reasons = withRun(save, recipesOf).flatMap(({ reason }) => reason ?? []);
  await expect(phone.dialog.locator(".recipe")).toContainText(reasons);
  await expect(phone.dialog.locator(".recipe")).toHaveCount(reasons.length);
  await phone.press(`Make ${recipe.result.name} at once`);
  await expect(phone.dialog).toBeHidden();
  expect(await phone.save()).toContain(`"kind":"${recipe.result.id}"`);
  expect((await phone.view()).turn).toBe(withRun(save, (_, { turn }) => turn));
});

test("a tab narrows the recipes", async ({ phone }) => {
  await phone.open("?seed=cook");
  await phone.keys("h");
  await phone.press("All recipes");
  await phone.openTab("Food");
  await expect(phone.dialog.getByRole("heading", { name: "Draughts" }).first()).toBeVisible();
  await expect(phone.dialog.getByRole("heading", { name: "Mattocks" })).toHaveCount(0);
});

test("a rod wears, warns, and breaks", async ({ phone, page }) => {
  const { save, found } = findSituation(
    (view, run) => {
      const pool = loneSite(view, "pool");
      if (!pool || view.player.rod?.wear?.nearly_broken !== false) return false;
      const views = playOnCopy(run, ({ hooked, player }) =>
        player.rod && !player.hunted ? (hooked?.release.action ?? travelTo(pool)) : undefined,
      );
      const warns = views.some(({ player }) => player.rod?.wear?.nearly_broken);
      return (
        warns &&
        views.at(-1)?.player.rod === null &&
        !views.at(-1)?.player.hunted && { pool, views }
      );
    },
    stockedWith(...Array(12).fill(0)),
  );
  await phone.resume(save);

  for (const [index, { player }] of found.views.entries()) {
    await (index === 0 ? phone.tapTile(found.pool) : phone.press("Throw it back"));
    const wear = player.rod?.wear;
    if (!wear) continue;
    await expect(phone.button(`${player.rod?.name}: ${wear.uses} left, nearly broken`)).toHaveCount(
      Number(wear.nearly_broken),
    );
  }
  await phone.keys("u");
  await expect(page.getByRole("dialog", { name: "Crafting" })).toBeVisible();
});
