// The reference for a tap: a bare rot-js game. Each tap takes a step, computes sight, redraws an
// 80×25 display and saves the map.

import type { Page } from "@playwright/test";

declare const ROT: typeof import("rot-js");

const HTML = `<!doctype html><meta name="viewport" content="width=device-width">
<style>body { margin: 0 } canvas { width: 100%; touch-action: none }</style><body></body>`;

export async function openRotPage(page: Page): Promise<void> {
  await page.route("**/rot.html", (route) =>
    route.fulfill({ contentType: "text/html", body: HTML }),
  );
  await page.goto("./rot.html");
  await page.addScriptTag({ path: "node_modules/rot-js/dist/rot.min.js" });
  await page.evaluate(startGame);
}

/** This runs in the page, so it can use nothing from this module. */
function startGame(): void {
  const [width, height] = [80, 25];
  ROT.RNG.setSeed(1);
  const cave = new ROT.Map.Cellular(width, height);
  cave.randomize(0.5);
  for (let generation = 0; generation < 4; generation++) cave.create();
  const map: Record<string, string> = {};
  cave.connect((x, y, wall) => {
    map[`${x},${y}`] = wall ? "#" : ".";
  }, 0);
  const isFloor = (x: number, y: number): boolean => map[`${x},${y}`] === ".";
  const player = { x: width / 2, y: 12 };
  while (!isFloor(player.x, player.y) || !isFloor(player.x + 1, player.y)) player.x++;

  const display = new ROT.Display({ width, height });
  const sight = new ROT.FOV.PreciseShadowcasting(isFloor);
  let turn = 0;
  const playTurn = (): void => {
    player.x += turn++ % 2 === 0 ? 1 : -1;
    const seen = new Set<string>();
    sight.compute(player.x, player.y, 7, (x, y) => seen.add(`${x},${y}`));
    display.clear();
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const key = `${x},${y}`;
        display.draw(x, y, map[key] ?? " ", seen.has(key) ? "#fd8" : "#446", null);
      }
    }
    display.draw(player.x, player.y, "@", "#fff", null);
    localStorage.setItem("save", JSON.stringify({ map, player, turn }));
  };
  document.body.append(display.getContainer() ?? "");
  document.addEventListener("pointerup", playTurn);
  playTurn();
}
