// Runs one script of tools/lib/page/. They share the tests' TypeScript, which Node 20 cannot read.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

await runnerImport(fileURLToPath(new URL(`page/${process.argv[2]}.ts`, import.meta.url)));
