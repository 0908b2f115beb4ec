// The modules that the plugins in tools/vite/ make from content/.

declare module "virtual:icon-paths" {
  /** SVG path data on a 512 grid, by game-icons name. */
  const paths: Record<string, string>;
  export default paths;
}
