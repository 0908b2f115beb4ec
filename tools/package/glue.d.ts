// The types of wasm-bindgen's generated glue, which assemble.mjs supplies as "./glue.js". The
// wrapper keeps every signature, so the built package's types describe the glue too.
export * from "../../pkg/hollowpack.js";
export { default } from "../../pkg/hollowpack.js";
