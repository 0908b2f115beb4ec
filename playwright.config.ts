import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.HOLLOWPACK_TEST_PORT ?? 4319);
const address = `http://127.0.0.1:${port}/`;

function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

// The whole browser draws its own toolbar for every test, which doubles the time.
const chromium: string | undefined =
  onPath("chromium-headless-shell") ?? process.env.CHROMIUM ?? onPath("chromium");

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: address,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    // Every tap waits for the map to be still, so only the tests of animation turn it on.
    contextOptions: { reducedMotion: "reduce" },
    // Storing the whole site would slow every test. Those of offline play allow it.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: chromium,
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
  projects: [
    // The engines are slow, so they start first. They take turns in one worker, which plans once.
    { name: "engines", testDir: "tests/engines", fullyParallel: false },
    { name: "page", testDir: "tests/browser" },
  ],
  webServer: {
    command: `node tests/browser/helpers/serve-dist.mjs ${port}`,
    url: address,
  },
});
