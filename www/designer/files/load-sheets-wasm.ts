// Loads the wasm that reads and writes sheet files, when it is first needed.

import { lazyImport } from "../../browser/lazy-import.ts";
import { say } from "../designer-content.ts";

export type SheetsWasm = typeof import("./sheets-wasm.ts");

const importSheetsWasm = lazyImport(() => import("./sheets-wasm.ts"));

export async function loadSheetsWasm(): Promise<SheetsWasm> {
  try {
    const wasm = await importSheetsWasm();
    await wasm.init();
    return wasm;
  } catch {
    throw new Error(say("no_reader"));
  }
}
