// Adds up the gzipped bytes sent before the first move, and until the game is stored offline.

import { withHarness } from "./harness.ts";

const total = (sent: Map<string, number>): string =>
  `${([...sent.values()].reduce((sum, bytes) => sum + bytes, 0) / 1000).toFixed(1)} KB`;

await withHarness(async ({ sent, newPhone }) => {
  const phone = await newPhone();
  await phone.page.goto("./?seed=7");
  await phone.button("Explore").waitFor();
  await phone.page.waitForLoadState("networkidle");
  for (const [path, bytes] of sent) console.log(`${`${bytes}`.padStart(8)} ${path}`);
  console.log(`Before the first move: ${total(sent)}`);

  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  console.log(`Once the whole game is stored for offline play: ${total(sent)}`);
});
