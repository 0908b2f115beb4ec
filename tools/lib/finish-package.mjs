// Mends what wasm-bindgen's `web` target leaves: `any` in its types, a loader that Node cannot use,
// and calls that reach the wasm with an object that has been freed.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";

const [folder, stem] = process.argv.slice(2);
const words = readFileSync(new URL("../../content/words.toml", import.meta.url), "utf8");
const badCall = parse(words).error.bad_call;

function rewrite(name, pattern, replacement) {
  const path = join(folder, name);
  const source = readFileSync(path, "utf8");
  if (source.replace(pattern, "") === source) {
    throw new Error(`${path} no longer contains ${pattern}`);
  }
  writeFileSync(path, source.replace(pattern, replacement));
}

for (const name of [`${stem}.d.ts`, `${stem}_bg.wasm.d.ts`]) {
  rewrite(name, /^\s*(readonly|export const) .*$/gm, (line) => line.replace(/\bany\b/g, "unknown"));
}

// They name Symbol.dispose, which a user's compiler may not know unless it is told.
rewrite(`${stem}.d.ts`, "/* tslint:disable */", '/// <reference lib="esnext.disposable" />');

// Node's fetch refuses file: URLs.
rewrite(
  `${stem}.js`,
  "module_or_path = fetch(module_or_path);",
  `const fs = globalThis.process?.getBuiltinModule?.('node:fs');
        const onDisk = fs && String(module_or_path).startsWith('file:');
        module_or_path = onDisk ? fs.readFileSync(new URL(module_or_path)) : fetch(module_or_path);`,
);

// The wasm would throw from deep inside, and never give back the stack that it had taken.
if (stem === "hollowpack") {
  rewrite(
    `${stem}.js`,
    /function _assertClass\(instance, klass\) \{[\s\S]*?\n\}/,
    `function _assertClass(instance, klass) {
    if (!(instance instanceof klass)) refuse('a run is needed');
    pointerOf(instance);
}

function pointerOf(instance) {
    return instance.__wbg_ptr || refuse('that object has been freed');
}

function refuse(detail) {
    throw Object.assign(new Error(${JSON.stringify(badCall)}.replace('{detail}', detail)), { code: 'bad_call' });
}`,
  );
  rewrite(`${stem}.js`, /(?<=wasm\.\w+\()this\.__wbg_ptr/g, "pointerOf(this)");
  rewrite(`${stem}.js`, /wasm\.__wbg_\w+_free\(ptr, 0\)/g, "if (ptr) $&");
}
writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
