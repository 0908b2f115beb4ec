// The page's one door to the Rust core.
export * from "../../pkg/hollowpack.js";
export { default as loadCore } from "../../pkg/hollowpack.js";
