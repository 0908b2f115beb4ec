// The page's only import of the wasm package. Everything else reaches the Rust core through here.
export * from "../../pkg/hollowpack.js";
export { default as loadCore } from "../../pkg/hollowpack.js";
