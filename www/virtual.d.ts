// The modules that the plugins in tools/vite/ make.

declare module "virtual:icon-paths" {
  /** SVG path data on a 512 grid, by game-icons name. */
  const paths: Record<string, string>;
  export default paths;
}

declare module "virtual:icon-paths/*" {
  /** Those that the game does not start with. */
  const paths: Record<string, string>;
  export default paths;
}

declare module "virtual:page/words" {
  const words: Record<string, string>;
  export default words;
}

declare module "virtual:page/figures" {
  const figures: Record<string, import("./core/api.ts").Figure>;
  export default figures;
}

declare module "virtual:page/palettes" {
  const palettes: Record<string, import("./map/palette.ts").Palette>;
  export default palettes;
}

declare module "virtual:page/folk" {
  const folk: Record<string, import("./map/people/bodies.ts").Appearance>;
  export default folk;
}

declare module "virtual:page/lessons" {
  const lessons: Record<string, import("./controller/guidance/guidance.ts").Guidance>;
  export default lessons;
}

declare module "virtual:page/tips" {
  const tips: Record<string, import("./controller/guidance/guidance.ts").Guidance>;
  export default tips;
}

declare module "virtual:tutorial" {
  const options: import("./core/api.ts").RunOptions;
  export default options;
}

declare module "virtual:page/designer" {
  const words: Record<string, string>;
  export default words;
}

declare module "virtual:page/designer-symbols" {
  /** SVG path data on a 512 grid. */
  const outlines: Record<string, string>;
  export default outlines;
}
