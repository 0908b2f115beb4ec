// Builds the tutorial's sheets into the page as `virtual:tutorial`, which keeps them out of the
// wasm.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import type { Plugin } from "vite";
import type { Floor, RunOptions } from "../../pkg/hollowpack.js";

const MODULE = "virtual:tutorial";
/** The seed decides the outcrop's mineral, which the first mattock must be able to mine. */
const SEED = "tutorial";

/** Returns the options of the tutorial's run: its sheets in order, without their authors' notes. */
export function tutorialRun(content: string): RunOptions {
  const folder = join(content, "sheets");
  const floors = readdirSync(folder)
    .filter((file) => file.endsWith(".toml"))
    .map((file) => parse(readFileSync(join(folder, file), "utf8")))
    .filter(({ dungeon }) => dungeon === "tutorial")
    .sort((a, b) => Number(a.floor) - Number(b.floor))
    .map(({ manifest: _, draftNote: __, ...floor }) => floor as unknown as Floor);
  return { seed: SEED, dungeon: floors };
}

export function tutorial(content: string): Plugin {
  return {
    name: "tutorial",
    resolveId: (id) => (id === MODULE ? `\0${id}` : null),
    load: (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify(tutorialRun(content))};` : null,
  };
}
