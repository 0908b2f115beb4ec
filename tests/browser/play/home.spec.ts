import { expect } from "@playwright/test";
import { arena, atTheChoice, holding, viewOf, withBody } from "../helpers/arenas.ts";
import { audit } from "../helpers/audit.ts";
import { played, withGems } from "../helpers/edited-saves.ts";
import { blueprintsOf, furnished, inAHouse, SUPPER } from "../helpers/homes.ts";
import { layoutFaults } from "../helpers/layout-faults.ts";
import { test } from "../helpers/phone.ts";
import { startingAt } from "../helpers/situations.ts";

test("the offer is read at once, supper heals what it says, and a free structure is built", async ({
  phone,
}) => {
  const { max_health } = viewOf(arena()).player;
  const save = withGems(atTheChoice(withBody(arena(), { health: max_health - 3 })), 2);
  await phone.resume(save);
  const cards = phone.home.locator(".card");
  await expect(cards).toContainText([
    ...viewOf(save).offer.map(({ summary }) => summary),
    "Heals 3",
  ]);
  for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 0.99 });
  await phone.pick("supper");
  expect(await phone.view()).toMatchObject({ phase: "choosing", player: { health: max_health } });

  await phone.press(/^Grow the pack/);
  await phone.dialog.locator("button.primary").tap();
  const [name] = (await phone.view()).house?.gift ?? [];
  await phone.press(/^A free structure/);
  await audit(phone, "the blueprints");
  await phone.dialog.getByRole("button", { name: new RegExp(`^Build .*${name}$`) }).tap();
  await expect(phone.button(new RegExp(`^${name}, level`))).toBeVisible();
  await expect(phone.button(/^A free structure/)).toBeHidden();
  await audit(phone, "a nook");
  await phone.press("Go on");
  await expect(phone.game).toHaveAttribute("data-phase", "playing");
});

test("with full hands, an Artifact must be broken before another is taken", async ({ phone }) => {
  const full = viewOf(startingAt(10, "1")).artifacts.map(({ id }) => id);
  const save = atTheChoice(holding(arena(), ...full));
  const { artifacts, offer } = viewOf(save);
  const [broken, taken] = [artifacts[0]?.name, offer[0]?.name];
  await phone.resume(save);
  await phone.home.locator(".card").first().tap();
  await phone.press("Break one to make room");
  await expect(phone.dialog).toContainText(artifacts[0]?.last_gasp ?? "a last gasp");
  await phone.press(`Break ${broken}`);
  await phone.awaitSecondTap();
  await phone.press(`Break ${broken}`);
  await phone.press(`Take ${taken}`);

  const held = (await phone.view()).artifacts.map(({ name }) => name);
  expect(held).toContain(taken);
  expect(held).not.toContain(broken);
});

test("moving a structure lights the plot that suits it, where it then works a level higher", async ({
  phone,
}) => {
  const bare = played(inAHouse(2), SUPPER);
  const spot = viewOf(bare).house?.plots.findIndex(({ spot }) => spot) ?? 0;
  const liking = blueprintsOf(bare, spot)
    .filter(({ level }) => level > 1)
    .map(({ id }) => id);
  const kind = blueprintsOf(bare, 3).find(
    ({ id, ghosts }) => liking.includes(id) && ghosts[0]?.place.obstacle === null,
  );
  if (!kind?.ghosts[0]) throw new Error("Nothing that likes the spot can be built.");
  await phone.resume(played(bare, kind.ghosts[0].place.action));
  await phone.press(new RegExp(`^${kind.name}, level 1`));
  await audit(phone, "a structure");
  await phone.press("Move");
  const lit = phone.button(/^Empty plot.*\+1 level/);
  await expect(lit).toHaveAttribute("data-target", "rewarded");
  await lit.tap();
  await phone.press(new RegExp(`^${kind.name}, level 2`));
  await phone.press("Upgrade");
  expect((await phone.view()).house?.plots[spot]?.structure).toMatchObject({
    id: kind.id,
    level: 3,
  });
});

test("the offer and a full house fit small screens and large text, and no name breaks in a word", async ({
  phone,
  page,
}) => {
  await phone.resume(furnished(inAHouse(4)));
  const brokenWords = (): Promise<string[]> =>
    phone.home.locator(".card strong, .plot-name").evaluateAll((names) =>
      names.flatMap((name) => {
        const text = document.createTreeWalker(name, NodeFilter.SHOW_TEXT).nextNode();
        return [...(text?.textContent ?? "").matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
          const range = document.createRange();
          range.setStart(text ?? name, index);
          range.setEnd(text ?? name, index + word.length);
          const rows = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
          return rows.size > 1 ? [word] : [];
        });
      }),
    );
  for (const [width, height, text] of [
    [320, 568, 100],
    [568, 320, 100],
    [1280, 800, 100],
    [390, 844, 200],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.addStyleTag({ content: `html { font-size: ${text}% }` });
    for (const onward of ["House", "Choose an Artifact"]) {
      const faults = [...(await layoutFaults(page)), ...(await brokenWords())];
      expect(faults, `${width}×${height}, before ${onward}`).toEqual([]);
      await phone.keys(onward === "House" ? "y" : "g");
      await expect(phone.button(onward)).toBeHidden();
    }
  }
});
