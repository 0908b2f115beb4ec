// Paints the largest sheet with one finger, in the built designer, and reports how well the page
// keeps up. Chromium draws in software here, and that counts as the page's own work.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";

const MOVES = 240;
const FRAME_MS = 1000 / 60;

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));

const server = await preview({ logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const page = await browser.newPage({ ...phone, hasTouch: true, isMobile: true });
const devtools = await page.context().newCDPSession(page);

const press = (name) => page.getByRole("button", { name, exact: true }).tap();
const settle = () =>
  page.locator('[data-settled="true"] [data-moving="false"]').waitFor({ state: "attached" });
const touch = (type, touchPoints) =>
  devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

/** Runs in the page, and records the time from each pointer move to the frame that shows it. */
function watchMoves() {
  const { port1, port2 } = new MessageChannel();
  window.lags = [];
  port1.onmessage = ({ data: arrived }) => window.lags.push(performance.now() - arrived);
  addEventListener("pointermove", ({ timeStamp }) => {
    requestAnimationFrame(() => port2.postMessage(timeStamp));
  });
}

/** Returns the main thread's CPU time, which other work on the machine does not inflate. */
async function busyMs() {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
}

async function measure(name) {
  await settle();
  await page.evaluate(() => window.lags.splice(0));
  const at = (move) => ({ x: 195 + 160 * Math.sin(move / 19), y: 340 + 240 * Math.sin(move / 29) });
  const before = await busyMs();
  await touch("touchStart", [at(0)]);
  const sent = [];
  // The moves are not awaited, because a real finger does not wait for the page.
  for (let move = 1; move <= MOVES; move++) {
    sent.push(touch("touchMove", [at(move)]));
    await new Promise((resume) => setTimeout(resume, FRAME_MS));
  }
  await Promise.all(sent);
  const busy = (await busyMs()) - before;
  const lifted = performance.now();
  await touch("touchEnd", []);
  await settle();
  const rest = performance.now() - lifted;
  const lags = (await page.evaluate(() => window.lags)).sort((a, b) => a - b);
  const [median, high] = [0.5, 0.95].map((share) => lags[Math.floor(lags.length * share)]);
  console.log(
    `${name}: ${(busy / lags.length).toFixed(1)} ms of work a frame, ` +
      `finger to frame ${median.toFixed(0)} ms (95%: ${high.toFixed(0)} ms), ` +
      `${lags.length} frames for ${MOVES} moves; reviewed, saved and still after ${rest.toFixed(0)} ms`,
  );
  await press("Undo");
}

try {
  await page.goto(`${server.resolvedUrls.local[0]}designer/`);
  await press("Start digging");
  await press("Console");
  const sheet = ["@size 256 256", "@dig 0 0 255 255", "@place start 0 0", "@place exit 255 255"];
  await page.getByRole("textbox").fill(sheet.join("\n"));
  for (const name of ["Run", "Console", "Paint", "Wide"]) await press(name);
  await page.evaluate(watchMoves);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await measure("256×256, all in view");
  for (let step = 0; step < 13; step++) await page.keyboard.press("+");
  await measure("256×256, close up");
} finally {
  await browser.close();
  await server.close();
}
