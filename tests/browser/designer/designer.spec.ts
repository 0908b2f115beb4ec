import { expect } from "@playwright/test";
import { audit } from "../helpers/audit.ts";
import { Author, corridor, goDown, test } from "../helpers/designer.ts";
import { Phone } from "../helpers/phone.ts";

test("a dungeon is drawn by touch, found unsolvable, mended, won and shared", async ({
  author,
  phone,
  page,
  browser,
  baseURL,
}) => {
  await author.begin();
  await author.stroke([10, 18], [13, 22]);
  await author.stroke([18, 18], [21, 22]);
  await author.press("Tunnel");
  await author.stroke([13, 20], [18, 20]);
  await author.press("Place");
  await author.stroke([12, 20]);
  await author.press("exit");
  await author.stroke([19, 20]);
  await expect(author.verdict).toHaveText(/^Solvable/);

  await author.press("Change exit", /^door/);
  await author.stroke([16, 20]);
  await author.press(/ key$/);
  await author.stroke([20, 22]);
  await expect(author.verdict).toHaveText(/Not solvable.*behind its own gate/);
  await author.press("Play");
  await expect(author.dialog).toHaveAccessibleName("Not solvable");
  await author.press(/Show 20, 22/);
  const [key, box] = [await author.pointOf([20, 22]), await author.canvas.boundingBox()];
  expect(key.x).toBeCloseTo((box?.width ?? 0) / 2, -1);

  await author.press("Look");
  await author.stroke([20, 22]);
  await author.stroke([20, 22], [17, 21], [14, 20]);
  await expect(author.verdict).toHaveText(/^Solvable/);

  const win = async (player: Phone): Promise<void> => {
    await goDown(player);
    await expect(player.page.locator('[data-phase="won"]')).toBeVisible();
  };
  await author.press("Play");
  await win(phone);
  await page.locator(".back-button").tap();
  await expect(author.button("Undo")).toBeEnabled();

  await author.press("Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const clean = await browser.newContext({ baseURL });
  const visitor = new Phone(await clean.newPage());
  await visitor.page.goto(link);
  await win(visitor);
  await clean.close();
});

test("painting, filling and erasing can be undone, and outlast a reload", async ({
  author,
  page,
}) => {
  await author.begin();
  const row = async (y: number): Promise<string | undefined> =>
    (await author.sheet()).rows[y]?.slice(10, 17);
  await author.stroke([11, 18], [15, 20]);
  await author.press("Paint");
  await author.stroke([13, 18], [13, 20]);
  expect(await row(19)).toBe("#..~..#");
  await author.press("Change water", /^lava/, "Fill");
  await author.stroke([14, 19]);
  expect(await row(18)).toBe("#..~%%#");

  await author.press("Undo", "Undo");
  expect(await row(19)).toBe("#.....#");
  await author.press("Redo", "Erase", "Back to rock");
  await author.stroke([11, 18], [11, 20]);
  await expect(author.button("Redo")).toBeDisabled();
  const before = await author.sheet();
  expect(before.rows[19]?.slice(10, 17)).toBe("##.~..#");

  await page.reload();
  await author.press("Console");
  expect(await author.command("@look 13 19")).toBe("13, 19: water");
  expect(await author.sheet()).toEqual(before);
});

test("two fingers pan and zoom, and draw nothing", async ({ author }) => {
  await author.begin();
  await author.press("Freehand");
  const [before, tile] = [
    await author.sheet(),
    Number(await author.canvas.getAttribute("data-tile")),
  ];
  const at = (x: number, y: number): { x: number; y: number } => ({ x, y });
  await author.touch([[at(100, 300)], [at(100, 300), at(300, 300)], [at(150, 400), at(250, 400)]]);
  expect(Number(await author.canvas.getAttribute("data-tile"))).toBeCloseTo(tile / 2, -0.5);
  expect(await author.sheet()).toEqual(before);
});

test("a zone's trigger is checked as it is written, and fires in a play-test", async ({
  author,
  phone,
  page,
}) => {
  await author.beginWith(corridor("hall"));
  await author.press("Zone");
  await author.stroke([2, 1], [3, 1]);
  await author.press("Add a trigger");
  await author.write("It says", "The floor hums.");
  await author.write("Rule", "when enters do blink 3");
  await expect(author.dialog).toContainText("A trigger may not");

  const effects = await page
    .getByRole("combobox", { name: "Add effect" })
    .locator("option")
    .evaluateAll((all) => all.flatMap((one) => one.getAttribute("value") || []));
  expect(effects).toContain("gem");
  for (const effect of [...effects, "gem"]) {
    await author.write("Rule", "");
    await author.choose("Add effect", effect);
    await expect(author.verdict, effect).toHaveText(/^Solvable/);
  }
  await author.press("Done");

  for (const leave of [() => page.goBack(), () => page.locator(".back-button").tap()]) {
    await author.press("Play");
    await expect(page.locator(".play-test-game .hollowpack")).toHaveAttribute("data-turn", "0");
    await phone.press("Explore");
    await expect(page.locator(".play-test-game")).toContainText("The floor hums.");
    await leave();
    await expect(author.verdict).toBeVisible();
  }
});

test("the console makes the thumb's edits, and says what is wrong with a line", async ({
  author,
}) => {
  await author.begin();
  await author.press("Console");
  await author.command(
    "@size 12 5",
    "@dig 1,1 4,3",
    "@dig tunnel 4 2 10 2",
    "@paint shallows 1 1 2 1",
    "@place start 1 2",
    "@place exit 10 2",
    "@place keepers_door 7 2 moon",
    "@place keeper:cave_rat 3 3 moon asleep",
    "@write note “A Note” Mind the rat.",
    "@place note 4 1",
    "@place hardtack 2 3",
    "@erase 2 3",
    '@zone "Rat hole" home 4 3 2 2',
    '@trigger "Rat hole" "Squeak." when leaves do alarm 4',
    "@grow west 1",
  );
  const { rows, things, zones, readables } = await author.sheet();
  expect(rows.slice(1, 4)).toEqual(["##,,..#######", "##..........#", "##....#######"]);
  const pair = things[2]?.pair;
  expect(things.slice(2)).toEqual([
    { at: [8, 2], kind: "gate", lock: "keeper", pair },
    { at: [4, 3], kind: "opener", lock: "keeper", pair, id: "cave_rat", asleep: true },
    { at: [5, 1], kind: "readable", id: "note" },
  ]);
  const triggers = [{ says: "Squeak.", rule: "when leaves do alarm 4" }];
  expect(zones).toEqual([{ name: "Rat hole", kind: "home", from: [3, 2], to: [5, 3], triggers }]);
  expect(readables).toEqual({ note: { name: "A Note", text: "Mind the rat." } });
  await expect(author.verdict).toHaveText(/^Solvable/);

  await author.stroke([8, 2]);
  await author.press("Run");
  await expect(author.page.getByRole("log")).toContainText("8, 2: moon keeper's door, floor");

  expect(await author.command("@dig 1")).toContain("@dig [room|cavern|tunnel] X Y");
  expect(await author.command("@dig 1 1 99 1")).toContain("off the sheet");
  expect(await author.command("@place unicorn 2 2")).toContain("no “unicorn”");
  expect(await author.command("@size 257 5")).toContain("not from 1 to 256");
  expect(await author.command("@constructor", "@trim")).toContain("is no command");
  expect((await author.sheet()).rows).toEqual(rows);
  expect(await author.command("@help")).not.toContain("form_");
});

test("a generated cave becomes a floor, and floors are played in their order", async ({
  author,
  phone,
  page,
}) => {
  await author.beginWith(corridor("upper"), corridor("lower", { floor: 2 }));
  await author.press("Dungeons", "Add a floor to crypt");
  await author.choose("Depth", "7");
  await author.write("Seed", "bones");
  await author.press("Generated cave");
  await expect(page.locator(".floor-title")).toContainText("3/3 · crypt");
  await expect(author.verdict).toHaveText(/^Solvable/);
  await author.openFloor();
  await author.insist("Delete floor");

  await author.press(/^lower/);
  await author.openFloor();
  await author.press("Move up", "Close", "Share", "Play it through");
  await expect(page.locator(".play-test-game")).toContainText("You enter lower.");
  await goDown(phone);
  await phone.pick("supper");
  await phone.press("Go on");
  await expect(page.locator(".play-test-game")).toContainText("You enter upper.");
  expect(await author.stored()).toHaveLength(2);
});

test("a second tab cannot silently overwrite the first", async ({ author, context }) => {
  await author.beginWith(corridor("hall"));
  const other = new Author(await context.newPage());
  // Coming to the front would bring it up to date before it edits.
  await other.page.addInitScript(() =>
    addEventListener("focus", (event) => event.stopImmediatePropagation()),
  );
  await other.page.goto("./designer/");
  await other.press("Console");
  await author.press("Console");
  await author.command("@name First");
  await other.command("@name Second");
  await expect(other.page.getByText("Another tab changed")).toBeVisible();
  expect((await other.sheet()).name).toBe("First");
  await other.press("Undo");
  expect((await other.sheet()).name).toBe("Second");
});

test("with storage blocked it still draws, says so, and exports", async ({ author, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await author.begin();
  await author.stroke([11, 18], [13, 18]);
  await expect(page.getByRole("alert")).toContainText("not keeping your sheets");
  expect(await author.download("Export")).toContain("#...#");
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 1280, height: 720 },
]) {
  test(`every screen fits ${viewport.width}×${viewport.height} and passes axe`, async ({
    author,
    phone,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto("./designer/");
    await expect(author.dialog).toBeVisible();
    await audit(phone, "welcome");
    await author.press("Start digging");
    const manifest = [{ need: "A rat", have: false, ref: ["monster:cave_rat", "sock:left"] }];
    const zones = [{ name: "Porch", from: [1, 1], to: [2, 1], triggers: [{ rule: "when" }] }];
    await author.import({ "hall.json": JSON.stringify(corridor("hall", { manifest, zones })) });
    await audit(phone, "import");
    await author.press("Open");

    const tour: (string | RegExp)[][] = [
      ["Dig"],
      ["Paint"],
      ["Change water"],
      ["Close", "Place", "Change start"],
      [/^door/],
      [/^Pair/],
      ["Close", "Play"],
      ["Close", "Zone", "List", /^Porch/],
      ["Remove zone", "Share"],
      ["This floor as text"],
      ["Close", "Manifest"],
      [/^A rat/],
      ["Close", /^hall 1\/1/],
      [/^Readables/, "Write one"],
      ["Close", "Dungeons"],
      ["Import text"],
      ["Close", "Dungeons", "New dungeon"],
      ["Close", "Console"],
    ];
    for (const presses of tour) {
      await author.press(...presses);
      await audit(phone, presses.join(" > "));
    }
    await author.press("Play");
    await phone.settle();
    await audit(phone, "play-test");
  });
}
