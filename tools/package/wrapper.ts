// The source of pkg/hollowpack.js. It passes on everything that wasm-bindgen generated, and adds
// what the generated glue lacks: a loader for Node, a `bad_call` error for a run or a slot that
// cannot be used, and snapshots that are the caller's own.
import * as glue from "./glue.js";

export * from "./glue.js";

/** The `bad_call` sentence of content/words.toml, which assemble.mjs fills in. */
declare const BAD_CALL_MESSAGE: string;

let wasmExports: glue.InitOutput | undefined;

export const initSync: typeof glue.initSync = (input) => {
  wasmExports = glue.initSync(input);
  return wasmExports;
};

const init: typeof glue.default = async (input) => {
  wasmExports ??= await glue.default(readIfOnDisk(input));
  return wasmExports;
};
export default init;

type InitArgument = Parameters<typeof glue.default>[0];

/** Node's `fetch` refuses file: URLs, so there the wasm is read from the disk. */
function readIfOnDisk(input: InitArgument): InitArgument {
  const fs = globalThis.process?.getBuiltinModule?.("node:fs");
  if (!fs) return input;
  const isOptions = input && Object.getPrototypeOf(input) === Object.prototype;
  const source = isOptions ? (input as { module_or_path?: unknown }).module_or_path : input;
  const url = source ?? new URL("hollowpack_bg.wasm", import.meta.url);
  const isFile = (typeof url === "string" || url instanceof URL) && `${url}`.startsWith("file:");
  return isFile ? { module_or_path: fs.readFileSync(new URL(url)) } : input;
}

function badCall(detail: string): Error {
  const error = new Error(BAD_CALL_MESSAGE.replace("{detail}", detail));
  return Object.assign(error, { code: "bad_call" });
}

/** wasm-bindgen sets an object's pointer to 0 when it is freed. */
const isLive = (object: object): boolean => Boolean(Reflect.get(object, "__wbg_ptr"));

/**
 * A freed object must never reach the wasm. The wasm would throw without unwinding its own stack,
 * and enough such calls would use the stack up.
 */
function checkLive<T extends object>(object: T): T {
  if (!isLive(object)) throw badCall("that object has been freed");
  return object;
}

function checkRun(run: unknown): glue.Run {
  if (!(run instanceof glue.Run)) throw badCall("a run is needed");
  return checkLive(run);
}

/** A deep copy of plain data. This is several times faster than `structuredClone`. */
function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  if (value instanceof Uint8Array) return value.slice() as T;
  const copied = { ...value };
  for (const key in copied) {
    if (typeof copied[key] === "object") copied[key] = copy(copied[key]);
  }
  return copied;
}

export const shared_snapshot: typeof glue.shared_snapshot = (run) =>
  glue.shared_snapshot(checkRun(run));
// The core builds its next snapshot from parts of the object that it returns.
export const snapshot: typeof glue.snapshot = (run) => copy(glue.snapshot(checkRun(run)));
export const step: typeof glue.step = (run, action) => glue.step(checkRun(run), action);
export const choose_artifact: typeof glue.choose_artifact = (run, index) =>
  glue.choose_artifact(checkRun(run), index);
export const read: typeof glue.read = (run, query) => glue.read(checkRun(run), query);
export const write: typeof glue.write = (run, edit) => glue.write(checkRun(run), edit);
export const command: typeof glue.command = (run, line) => glue.command(checkRun(run), line);
export const save_run: typeof glue.save_run = (run) => glue.save_run(checkRun(run));

const SLOT_METHODS_THAT_TAKE_A_RUN: (keyof glue.SaveSlot)[] = ["store", "share_profile"];

/** Makes every method and getter of a slot check the slot first, and its run if it takes one. */
function guardSlotMembers(): void {
  const { prototype } = glue.SaveSlot;
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (name === "constructor" || name === "free") continue;
    const kind = member.get ? "get" : "value";
    const original = member[kind];
    const takesRun = SLOT_METHODS_THAT_TAKE_A_RUN.some((method) => method === name);
    Object.defineProperty(prototype, name, {
      [kind](this: glue.SaveSlot, ...args: unknown[]): unknown {
        if (takesRun) checkRun(args[0]);
        return Reflect.apply(original, checkLive(this), args);
      },
    });
  }
}

function ignoreSecondFree(prototype: glue.Run | glue.SaveSlot): void {
  const { free } = prototype;
  prototype.free = function (): void {
    if (isLive(this)) free.call(this);
  };
  if (Symbol.dispose) prototype[Symbol.dispose] = prototype.free;
}

// The glue makes runs itself, so its classes are extended in place and not subclassed.
guardSlotMembers();
ignoreSecondFree(glue.Run.prototype);
ignoreSecondFree(glue.SaveSlot.prototype);
