import { say } from "../designer-content.ts";
import { asFloor } from "../sheet/shape.ts";
import { type Floor, floorOf } from "../sheet/sheet.ts";
import type { Calls, Question, Reply } from "./worker.ts";

export type Palette = ReturnType<Calls["palette"]>;
export type Review = ReturnType<Calls["review_sheet"]>;
export type Problem = Review["problems"][number];

export function isPlayable({ solvable, problems }: Review): boolean {
  return solvable && !problems.some(({ blocking }) => blocking);
}

/** The designer's door to the core, which answers from a worker. */
export class Core {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private tickets = 0;

  constructor() {
    this.worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      this.waiting.get(data.ticket)?.(data);
      this.waiting.delete(data.ticket);
    });
    this.worker.addEventListener("error", () => {
      for (const [ticket, settle] of this.waiting) settle({ ticket, fault: say("no_core") });
      this.waiting.clear();
    });
  }

  palette(): Promise<Palette> {
    return this.ask("palette");
  }

  review(floor: Floor): Promise<Review> {
    return this.ask("review_sheet", floorOf(floor)).catch(({ message }: Error) => ({
      solvable: false,
      problems: [{ at: undefined, message, blocking: true }],
    }));
  }

  async cave(seed: string, depth: number): Promise<Floor> {
    return asFloor(await this.ask("sheet_from_cave", seed, depth));
  }

  private ask<K extends keyof Calls>(call: K, ...given: unknown[]): Promise<ReturnType<Calls[K]>> {
    const ticket = this.tickets++;
    return new Promise((resolve, reject) => {
      this.waiting.set(ticket, (reply) => {
        if ("fault" in reply) reject(new Error(reply.fault));
        else resolve(reply.answer as ReturnType<Calls[K]>);
      });
      this.worker.postMessage({ ticket, call, given } satisfies Question);
    });
  }
}
