// Reads, checks and suggests the rows of a sheet's manifest. See docs/manifest.md.

import type { Catalogue } from "../core/catalogue.ts";
import type { RefAnswer } from "../files/sheets-wasm.ts";
import { readableOf } from "../sheet/edits.ts";
import type { ManifestRow, Sheet } from "../sheet/sheet.ts";

export function refsOf({ ref }: ManifestRow): string[] {
  return [ref ?? []].flat().map((one) => (typeof one === "string" ? one : JSON.stringify(one)));
}

/** One ref is written bare, several as a list, and none not at all. */
export function withRefs(row: ManifestRow, refs: string[]): ManifestRow {
  const { ref: _, ...bare } = row;
  return refs.length === 0 ? bare : { ...row, ref: refs.length === 1 ? refs[0] : refs };
}

/** Whether all of a row's refs hold, or null if the registry alone cannot tell. */
export function registryAnswer(row: ManifestRow, ask: (ref: string) => RefAnswer): boolean | null {
  const answers = refsOf(row).map((ref) => ask(ref).answer);
  if (answers.includes("missing") || answers.includes("nonsense")) return false;
  return answers.length === 0 || answers.includes("needs_repo") ? null : true;
}

/** Suggests a row for each kind of thing that is placed, and that no row names yet. */
export function suggestedRows(sheet: Sheet, catalogue: Catalogue): ManifestRow[] {
  const plain = (ref: string): string => ref.replace(/\s/g, "").toLowerCase();
  const listed = new Set(sheet.manifest.flatMap(refsOf).map(plain));
  for (const [kind, retired, successor] of catalogue.palette.retired) {
    if (listed.has(`${kind}:${retired}`)) listed.add(`${kind}:${successor}`);
  }
  const rows: ManifestRow[] = [];
  const suggest = (need: string, have: boolean, ref: string | null | undefined): void => {
    if (!ref || listed.has(plain(ref))) return;
    listed.add(plain(ref));
    rows.push({ need, have, ref });
  };
  for (const thing of sheet.things) {
    const { kind, id, lock } = thing;
    if (kind === "readable" && id && readableOf(sheet, id)) continue;
    const piece = catalogue.pieceOf(thing);
    if (piece) suggest(piece.name, true, piece.ref);
    else if (id) suggest(id, false, `${lock === "keeper" ? "monster" : kind}:${id}`);
  }
  const network = catalogue.palette.networks.find(({ id }) => id === sheet.network);
  if (network) suggest(network.name, true, `network:${network.id}`);
  const weather = catalogue.palette.weathers.find(({ id }) => id === sheet.weather);
  if (weather) suggest(weather.name, true, `weather:${weather.id}`);
  return rows;
}
