// Writes the licences of the Rust crates in the wasm. Vite collects those of the bundled
// JavaScript, but cannot see into the wasm.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  /** This is null for the workspace's own crates. */
  source: string | null;
  manifest_path: string;
}

const TARGET = "wasm32-unknown-unknown";

function cargo(command: string): string {
  const args = [...command.split(" "), "--locked"];
  return execFileSync("cargo", args, { encoding: "utf8", maxBuffer: Infinity });
}

function cratesInTheWasm(): Crate[] {
  const roots = "-p hollowpack -p hollowpack-sheets";
  const tree = cargo(`tree ${roots} -e normal,no-proc-macro --target ${TARGET} --prefix none`);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages }: { packages: Crate[] } = JSON.parse(
    cargo(`metadata --format-version 1 --filter-platform ${TARGET}`),
  );
  return packages.filter(
    ({ name, version, source }) => source && linked.has(`${name} v${version}`),
  );
}

function licencesOf({ manifest_path }: Crate): string[] {
  const folder = dirname(manifest_path);
  return readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8").trim());
}

/** Lists each crate, and then each distinct licence text under the crates that share it. */
function notices(crates: Crate[]): string {
  const cratesByLicence = new Map<string, string[]>();
  for (const crate of crates) {
    for (const text of licencesOf(crate)) {
      cratesByLicence.set(text, [...(cratesByLicence.get(text) ?? []), crate.name]);
    }
  }
  const credits = crates.map(({ name, version, license, authors }) =>
    [`${name} ${version} (${license})`, ...authors].join("\n  "),
  );
  const texts = [...cratesByLicence].map(([text, names]) => `## ${names.join(", ")}\n\n${text}`);
  return `${[credits.join("\n"), ...texts].join("\n\n")}\n`;
}

export function crateNotices(fileName: string): Plugin {
  return {
    name: "crate-notices",
    generateBundle(): void {
      this.emitFile({ type: "asset", fileName, source: notices(cratesInTheWasm()) });
    },
  };
}
