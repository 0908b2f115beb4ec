// Checks the npm package that is installed in the working folder, by using it as its users would.
// The type checker, the bundler and the browser come from this checkout.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium, expect } from "@playwright/test";
import { build, preview } from "vite";

const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8" });
const tsc = fileURLToPath(new URL("../../node_modules/.bin/tsc", import.meta.url));

async function playAt(browser, address) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("response", (response) => response.status() < 400 || errors.push(response.url()));
  await page.goto(address);
  await page.getByRole("button", { name: "Rest" }).click();
  await expect(page.locator(".hollowpack")).toHaveAttribute("data-turn", "1");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "New run" }).waitFor();
  assert.deepEqual(errors, []);
}

console.log("The core, in Node");
writeFileSync(
  "core.mjs",
  `import init, { new_run, snapshot, step } from "hollowpack";
  import "hollowpack/element";
  await init();
  const run = new_run({ seed: "7" });
  step(run, { type: "wait" });
  console.log(JSON.stringify(snapshot(run).turn));`,
);
assert.equal(run("node", "core.mjs"), "1\n");

console.log("The types");
writeFileSync(
  "typed.mts",
  `import { new_run, snapshot, step } from "hollowpack";
  import "hollowpack/element";
  export const health: number = snapshot(new_run()).player.health;
  // @ts-expect-error
  step(new_run(), { type: "no_such_action" });
  document.querySelector("hollowpack-game")?.addEventListener("end", ({ detail }) => {
    detail.won satisfies boolean;
    // @ts-expect-error
    detail.health;
  });`,
);
execFileSync(tsc, ["--strict", "--noEmit", "--module", "nodenext", "typed.mts"], {
  stdio: "inherit",
});

console.log("hollowpack-web copy");
run("npx", "--no", "hollowpack-web", "copy", "site");
for (const file of ["index.html", "element.js", "sw.js", "tester/index.html"]) {
  assert.ok(existsSync(`site/${file}`), file);
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const server = spawn("node_modules/.bin/hollowpack-web", ["--port", "0"]);
try {
  console.log("hollowpack-web");
  const [greeting] = await once(server.stdout, "data");
  const [served] = `${greeting}`.match(/http\S+/);
  await playAt(browser, `${served}?seed=7`);

  console.log("The element, through a bundler");
  mkdirSync("app");
  writeFileSync(
    "app/index.html",
    `<!doctype html><link rel="icon" href="data:,">
    <script type="module">import "hollowpack/element";</script>
    <hollowpack-game seed="7"></hollowpack-game>`,
  );
  const app = { root: "app", configFile: false, logLevel: "error" };
  await build(app);
  const bundled = await preview({ ...app, preview: { host: "127.0.0.1", port: 0 } });
  await playAt(browser, bundled.resolvedUrls.local[0]).finally(() => bundled.close());
} finally {
  server.kill();
  await browser.close();
}
