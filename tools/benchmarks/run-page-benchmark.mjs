// Runs one script of page/. They import the tests' TypeScript, which Node 20 can load only through
// Vite.

import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

await runnerImport(fileURLToPath(new URL(`page/${process.argv[2]}.ts`, import.meta.url)));
