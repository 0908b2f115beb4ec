// Binds the wasm build of tools/sheets, which reads and writes sheet files just as the command line
// does.

import registry from "../../../content/registry.json?raw";
import init, { answer_ref, type RefAnswer } from "../../../pkg-sheets/hollowpack_sheets.js";

export { read_batch, read_sheets, write_sheets } from "../../../pkg-sheets/hollowpack_sheets.js";
export { init, type RefAnswer };

const answers = new Map<string, RefAnswer>();

export function answer(ref: string): RefAnswer {
  const found: RefAnswer = answers.get(ref) ?? JSON.parse(answer_ref(ref, registry));
  answers.set(ref, found);
  return found;
}
