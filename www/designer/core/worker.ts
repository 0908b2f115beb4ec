// The full build of the core runs here, so that the solver never holds up a finger.

import init, { palette, review_sheet, sheet_from_cave } from "../../../pkg-full/hollowpack.js";
import { errorMessage } from "../../core/errors.ts";

const calls = { palette, review_sheet, sheet_from_cave };
const loaded = init();

export type Calls = typeof calls;
export interface Question {
  ticket: number;
  call: keyof Calls;
  given: unknown[];
}
export type Reply = { ticket: number } & ({ answer: unknown } | { fault: string });

addEventListener("message", async ({ data: { ticket, call, given } }: MessageEvent<Question>) => {
  try {
    await loaded;
    postMessage({ ticket, answer: Reflect.apply(calls[call], null, given) } satisfies Reply);
  } catch (error) {
    postMessage({ ticket, fault: errorMessage(error) } satisfies Reply);
  }
});
