// @ts-check
// Rewrites a wasm file in place so that it compresses better: pack-wasm.mjs FILE
//
// wasm-bindgen orders functions by size. With like functions side by side, the gzipped file is an
// eighth smaller. Binaryen's optimising passes are left out, because they take 20 s to save a
// hundredth. The functions' names are dropped.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { orderByLikeness } from "./order-by-likeness.mjs";

const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;
const HEADER_LENGTH = 8;

const [file = ""] = process.argv.slice(2);
const original = binaryen.readBinary(readFileSync(file));
original.runPasses(["reorder-locals"]);
const unnamed = original.emitBinary();

// Binaryen can order functions only by name, so each is named after the place that it is to have.
const bodies = functionBodies(unnamed);
const imports = original.getNumFunctions() - bodies.length;
const names = bodies.map(() => "");
orderByLikeness(bodies).forEach((index, place) => {
  names[index] = `${place}`.padStart(8, "0");
});
const module = binaryen.readBinary(Buffer.concat([unnamed, nameSection(names, imports)]));
module.runPasses(["reorder-functions-by-name"]);
writeFileSync(file, module.emitBinary());

/**
 * The code of each function that is not imported.
 * @param {Uint8Array} wasm
 */
function functionBodies(wasm) {
  let at = HEADER_LENGTH;
  const readNumber = () => {
    for (let number = 0, shift = 0; ; shift += 7) {
      const byte = wasm[at++];
      if (byte === undefined) throw new Error(`${file} has no code section`);
      number |= (byte & 0x7f) << shift;
      if (byte < 0x80) return number;
    }
  };
  const readBytes = () => {
    const length = readNumber();
    at += length;
    return wasm.subarray(at - length, at);
  };
  while (readNumber() !== CODE_SECTION) readBytes();
  readNumber(); // This is the section's length, and the count of functions follows it.
  return Array.from({ length: readNumber() }, readBytes);
}

/**
 * A section that gives `names` to the functions from the index `first` on.
 * @param {string[]} names
 * @param {number} first
 */
function nameSection(names, first) {
  /** @type {(number: number) => number[]} */
  const leb128 = (number) =>
    number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...leb128(number >> 7)];
  const sized = (/** @type {number[]} */ bytes) => [...leb128(bytes.length), ...bytes];
  const text = (/** @type {string} */ name) => sized([...Buffer.from(name)]);
  const entries = names.flatMap((name, index) => [...leb128(first + index), ...text(name)]);
  const functions = [FUNCTION_NAMES, ...sized([...leb128(names.length), ...entries])];
  return Uint8Array.from([CUSTOM_SECTION, ...sized([...text("name"), ...functions])]);
}
