// The setup that the page's benchmarks share: a local server for dist/, and a phone-sized Chromium.

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { Phone } from "../../../tests/browser/helpers/phone.ts";
import { staticSite } from "../../web/static-site.mjs";

export interface Harness {
  browser: Browser;
  address: string;
  /** The gzipped size of each file sent so far, to the page or to its service worker. */
  sent: Map<string, number>;
  /** Opens a phone with an empty cache and no saves. */
  newPhone(options?: BrowserContextOptions): Promise<Phone>;
  /** Serves another site until the harness closes, and returns its address. */
  serve(folder: string): Promise<string>;
}

export async function withHarness(
  use: (rig: Harness) => Promise<void>,
  args: string[] = [],
): Promise<void> {
  const sent = new Map<string, number>();
  const servers: Server[] = [];
  const serve = async (folder: string): Promise<string> => {
    const site = staticSite(folder);
    const server = createServer((request, response) => {
      response.on("finish", () => {
        const path = request.url ?? "";
        sent.set(path, (sent.get(path) ?? 0) + Number(response.getHeader("Content-Length") ?? 0));
      });
      site(request, response);
    });
    servers.push(server);
    await once(server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  };
  const address = await serve("dist");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", ...args],
  });
  const newPhone = async (options: BrowserContextOptions = {}): Promise<Phone> => {
    const page: Page = await browser.newPage({
      baseURL: address,
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: Number(process.env.PIXEL_RATIO ?? 1),
      hasTouch: true,
      isMobile: true,
      ...options,
    });
    page.setDefaultTimeout(120_000);
    return new Phone(page);
  };
  try {
    await use({ browser, address, sent, newPhone, serve });
  } finally {
    await browser.close();
    for (const server of servers) server.close();
  }
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}
