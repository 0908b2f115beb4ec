// Playwright drives only its own builds of Firefox and WebKit, so the system's have other drivers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type BrowserType, chromium, expect, firefox, webkit } from "@playwright/test";
import puppeteer from "puppeteer-core";

export interface Tab {
  open(address: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const { CHROMIUM, FIREFOX, WEBKIT_DRIVER } = process.env;

export const ENGINES: Record<string, () => Promise<Tab>> = {
  Chromium: () => byPlaywright(chromium, CHROMIUM),
  Firefox: () => (FIREFOX ? byPuppeteer(FIREFOX) : byPlaywright(firefox)),
  WebKit: () => (WEBKIT_DRIVER ? byWebDriver(WEBKIT_DRIVER) : byPlaywright(webkit)),
};

async function byPlaywright(type: BrowserType, executablePath?: string): Promise<Tab> {
  const browser = await type.launch({ executablePath, ...(type === chromium ? {} : { args: [] }) });
  const page = await browser.newPage({ isMobile: false, serviceWorkers: "allow" });
  return {
    open: (address) => page.goto(address),
    press: (key) => page.keyboard.press(key),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function byPuppeteer(executablePath: string): Promise<Tab> {
  const defaultViewport = { width: 390, height: 844 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    press: (key) => page.keyboard.press(key as Parameters<typeof page.keyboard.press>[0]),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS: Record<string, string> = {
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};

async function byWebDriver(driver: string): Promise<Tab> {
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const group = spawn("xvfb-run", ["--auto-servernum", driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const stop = (): void => void (group.pid && process.kill(-group.pid));
  const ask = async (method: string, path: string, body?: object): Promise<unknown> => {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => ask("GET", "/status")).toPass({ timeout: 30_000 });
    const made = await ask("POST", "/session", { capabilities: {} });
    const session = `/session/${(made as { sessionId: string }).sessionId}`;
    return {
      open: (url) => ask("POST", `${session}/url`, { url }),
      press: (key) => {
        const value = WEBDRIVER_KEYS[key] ?? key;
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
        return ask("POST", `${session}/actions`, {
          actions: [{ type: "key", id: "keys", actions }],
        });
      },
      evaluate: (expression) =>
        ask("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      close: () => ask("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
