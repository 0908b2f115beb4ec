// @ts-check
// Rewrites a wasm file in place so that it compresses better: pack-wasm.mjs FILE
//
// wasm-bindgen orders functions by size. In the order of their names, the copies of one generic
// function lie side by side, and the gzipped file is a twelfth smaller. Binaryen's optimising passes
// are left out, because they make it larger. The names themselves are dropped.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const [file = ""] = process.argv.slice(2);
const module = binaryen.readBinary(readFileSync(file));
module.runPasses(["reorder-functions-by-name"]);
writeFileSync(file, module.emitBinary());
