// Mends what wasm-bindgen's `web` target leaves: `any` in its types, and a loader that Node cannot use.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, stem] = process.argv.slice(2);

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
writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
