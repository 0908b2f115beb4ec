// @ts-check
// Makes the core's package from wasm-bindgen's output: assemble.mjs GLUE_FOLDER PACKAGE_FOLDER
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { parse } from "smol-toml";

const [glueFolder = "", packageFolder = ""] = process.argv.slice(2);
const words = readFileSync(new URL("../../content/words.toml", import.meta.url), "utf8");
const errors = /** @type {Record<string, string>} */ (parse(words).error);

// The wrapper and the glue become one file, so that a user need only copy it and the wasm.
await build({
  input: fileURLToPath(new URL("wrapper.ts", import.meta.url)),
  resolve: { alias: { "./glue.js": resolve(glueFolder, "hollowpack.js") } },
  transform: { define: { BAD_CALL_MESSAGE: JSON.stringify(errors.bad_call) } },
  platform: "neutral",
  // Its comments would name the folder in which the package was built.
  experimental: { attachDebugInfo: "none" },
  output: {
    file: join(packageFolder, "hollowpack.js"),
    banner: '/* @ts-self-types="./hollowpack.d.ts" */',
  },
});
copyFileSync(join(glueFolder, "hollowpack_bg.wasm"), join(packageFolder, "hollowpack_bg.wasm"));
writeFileSync(join(packageFolder, "package.json"), '{ "type": "module" }\n');

// The types name Symbol.dispose, which a user's compiler may not know unless it is told.
const header = '/// <reference lib="esnext.disposable" />\n';
writeFileSync(join(packageFolder, "hollowpack.d.ts"), header + typesWithoutAny("hollowpack.d.ts"));
writeFileSync(
  join(packageFolder, "hollowpack_bg.wasm.d.ts"),
  typesWithoutAny("hollowpack_bg.wasm.d.ts"),
);

/**
 * This is the one edit to generated text. wasm-bindgen has no option to type the wasm's raw exports
 * without `any`, and wrapping its declarations would split hollowpack.d.ts, which the docs promise
 * is whole. Only the raw exports are changed, so an `any` in the API still fails its test.
 * @param {string} name
 */
function typesWithoutAny(name) {
  return readFileSync(join(glueFolder, name), "utf8").replace(
    /^\s*(readonly|export const) \w+: \(.*$/gm,
    (rawExport) => rawExport.replace(/\bany\b/g, "unknown"),
  );
}
