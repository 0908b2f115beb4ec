// Binds the full-view build of the core, which can show whole caves. The game never loads it.

export * from "../../pkg-full/hollowpack.js";
export { default as loadCore } from "../../pkg-full/hollowpack.js";
