// The command line's own reader and writer of sheet files. It is fetched when it is first needed.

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
