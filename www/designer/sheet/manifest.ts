import type { Catalogue } from "../catalogue.ts";
import type { RefAnswer } from "../library/reader.ts";
import { readableOf } from "./edits.ts";
import type { Row, Sheet } from "./sheet.ts";

export function refsOf({ ref }: Row): string[] {
  return [ref ?? []].flat().map((one) => (typeof one === "string" ? one : JSON.stringify(one)));
}

/** One ref is written bare, several as a list, and none not at all. */
export function withRefs(row: Row, refs: string[]): Row {
  const { ref: _, ...bare } = row;
  return refs.length === 0 ? bare : { ...row, ref: refs.length === 1 ? refs[0] : refs };
}

/** Whether all of a row's refs hold, or null if the registry alone cannot tell. */
export function liveAnswer(row: Row, ask: (ref: string) => RefAnswer): boolean | null {
  const answers = refsOf(row).map((ref) => ask(ref).answer);
  if (answers.includes("missing") || answers.includes("nonsense")) return false;
  return answers.length === 0 || answers.includes("needs_repo") ? null : true;
}

/** A row for each kind of thing that is placed, and that no row names yet. */
export function suggestedRows(sheet: Sheet, catalogue: Catalogue): Row[] {
  const plain = (ref: string): string => ref.replace(/\s/g, "").toLowerCase();
  const listed = new Set(sheet.manifest.flatMap(refsOf).map(plain));
  const rows: Row[] = [];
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
  const weather = catalogue.palette.weathers.find(({ id }) => id === sheet.weather);
  if (weather) suggest(weather.name, true, `weather:${weather.id}`);
  return rows;
}
