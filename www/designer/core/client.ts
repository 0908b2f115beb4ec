import { say } from "../designer-content.ts";
import { type Floor, floorOf } from "../sheet/sheet.ts";
import { asFloor } from "../sheet/validation.ts";
import type { Calls, CoreRequest, CoreResponse } from "./worker.ts";

/** Everything that can be painted or placed, as the core lists it. */
export type Palette = ReturnType<Calls["palette"]>;
/** The solver's judgement of a floor. */
export type Review = ReturnType<Calls["review_sheet"]>;
export type Problem = Review["problems"][number];

export function isPlayable({ solvable, problems }: Review): boolean {
  return solvable && !problems.some(({ blocking }) => blocking);
}

/** Calls the full build of the core. It runs in a worker, so every call is asynchronous. */
export class CoreClient {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly pendingCalls = new Map<number, (response: CoreResponse) => void>();
  private nextId = 0;

  constructor() {
    this.worker.addEventListener("message", ({ data }: MessageEvent<CoreResponse>) => {
      this.pendingCalls.get(data.id)?.(data);
      this.pendingCalls.delete(data.id);
    });
    this.worker.addEventListener("error", () => {
      for (const [id, settle] of this.pendingCalls) settle({ id, error: say("no_core") });
      this.pendingCalls.clear();
    });
  }

  palette(): Promise<Palette> {
    return this.request("palette");
  }

  review(floor: Floor): Promise<Review> {
    return this.request("review_sheet", floorOf(floor)).catch(({ message }: Error) => ({
      solvable: false,
      problems: [{ at: undefined, message, blocking: true }],
      chambers: [],
    }));
  }

  async floorFromCave(seed: string, depth: number): Promise<Floor> {
    return asFloor(await this.request("sheet_from_cave", seed, depth));
  }

  private request<K extends keyof Calls>(
    call: K,
    ...args: unknown[]
  ): Promise<ReturnType<Calls[K]>> {
    const id = this.nextId++;
    return new Promise((resolve, reject) => {
      this.pendingCalls.set(id, (response) => {
        if ("error" in response) reject(new Error(response.error));
        else resolve(response.result as ReturnType<Calls[K]>);
      });
      this.worker.postMessage({ id, call, args } satisfies CoreRequest);
    });
  }
}
