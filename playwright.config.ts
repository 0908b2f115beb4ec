import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.HOLLOWPACK_TEST_PORT ?? 4319);
const address = `http://127.0.0.1:${port}/`;

const chromium: string | undefined =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));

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
    // Storing the whole site would slow every test. Those of offline play allow it.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: chromium,
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
  projects: [
    { name: "page", testDir: "tests/browser" },
    { name: "engines", testDir: "tests/engines" },
  ],
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`,
    url: address,
  },
});
