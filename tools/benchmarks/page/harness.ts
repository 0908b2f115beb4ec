// The setup that the page's benchmarks share: a local server for dist/, and a phone-sized Chromium.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, chromium, type Page } from "@playwright/test";
import { Phone } from "../../../tests/browser/helpers/phone.ts";
import { staticSite } from "../../web/static-site.mjs";

export interface Harness {
  browser: Browser;
  address: string;
  /** The gzipped size of each file sent so far, to the page or to its service worker. */
  sent: Map<string, number>;
  /** Opens a phone with an empty cache and no saves. */
  newPhone(): Promise<Phone>;
}

export async function withHarness(
  use: (rig: Harness) => Promise<void>,
  args: string[] = [],
): Promise<void> {
  const [site, sent] = [staticSite("dist"), new Map<string, number>()];
  const server = createServer((request, response) => {
    response.on("finish", () => {
      const path = request.url ?? "";
      sent.set(path, (sent.get(path) ?? 0) + Number(response.getHeader("Content-Length") ?? 0));
    });
    site(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", ...args],
  });
  const newPhone = async (): Promise<Phone> => {
    const page: Page = await browser.newPage({
      baseURL: address,
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: Number(process.env.PIXEL_RATIO ?? 1),
      hasTouch: true,
      isMobile: true,
    });
    page.setDefaultTimeout(120_000);
    return new Phone(page);
  };
  try {
    await use({ browser, address, sent, newPhone });
  } finally {
    await browser.close();
    server.close();
  }
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}
