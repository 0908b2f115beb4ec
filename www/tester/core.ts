// The second build of the core, which hides nothing. The game never loads it.
export * from "../../pkg-full/hollowpack.js";
export { default as loadCore } from "../../pkg-full/hollowpack.js";
