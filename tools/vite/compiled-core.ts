import { normalizePath, type Plugin } from "vite";

const MODULE = "virtual:compiled-core";

/** Lets the page reach the `WebAssembly.Module` that the package at `core` keeps to itself. */
export function compiledCore(core: string): Plugin {
  const path = normalizePath(core);
  return {
    name: "compiled-core",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) =>
      id === `\0${MODULE}` ? `export { wasmModule } from ${JSON.stringify(path)};` : null,
    transform: (code, id) => (id === path ? `${code}\nexport { wasmModule };` : null),
  };
}
