// The worker that runs the full build of the core, so that the solver never delays drawing.

import init, { palette, review_sheet, sheet_from_cave } from "../../../pkg-full/hollowpack.js";
import { errorMessage } from "../../core/errors.ts";

const calls = { palette, review_sheet, sheet_from_cave };
const loaded = init();

export type Calls = typeof calls;
export interface CoreRequest {
  id: number;
  call: keyof Calls;
  args: unknown[];
}
export type CoreResponse = { id: number } & ({ result: unknown } | { error: string });

addEventListener("message", async ({ data: { id, call, args } }: MessageEvent<CoreRequest>) => {
  try {
    await loaded;
    postMessage({ id, result: Reflect.apply(calls[call], null, args) } satisfies CoreResponse);
  } catch (error) {
    postMessage({ id, error: errorMessage(error) } satisfies CoreResponse);
  }
});
