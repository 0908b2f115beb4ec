// A link carries its dungeon after the `#`, which no server sees. It is `1.FLOORS` or
// `2.DRAWING.OUTLINE` and a closing letter, where FLOORS and OUTLINE are deflated JSON.

import { say } from "./designer-content.ts";
import { deflate, fromBase64, inflate, toBase64 } from "./link/bytes.ts";
import { decode, encode, PastLimit, plainThing } from "./link/drawing.ts";
import { asFloor, isSame } from "./sheet/shape.ts";
import { type Floor, floorOf, MOST_BYTES, MOST_FLOORS } from "./sheet/sheet.ts";

/** What a chat or mail program takes along from the sentence around a link. */
const SENTENCE_END = /(?:[.,;:!?)\]'"]|%22|%3E){1,4}$/;
/** Base64url can end in `-` or `_`, which some apps leave out of a link. */
const CLOSING_LETTER = "z";

const READERS = new Map<string, (body: string) => Promise<unknown>>([
  ["1.", readJson],
  [
    "2.",
    async (body) => {
      const [drawing = "", outline = ""] = body.slice(0, -CLOSING_LETTER.length).split(".");
      return decode(await readJson(outline), fromBase64(drawing));
    },
  ],
]);

/** Throws a sentence for the author if there can be no link. */
export async function pack(sheets: Floor[]): Promise<string> {
  const floors = sheets.map(playedPart);
  if (new Blob([JSON.stringify(floors)]).size > MOST_BYTES) throw new Error(say("too_heavy"));
  const { outline, coded } = encode(floors);
  try {
    const deflated = await deflate(JSON.stringify(outline));
    const packed = `2.${toBase64(coded)}.${toBase64(deflated)}${CLOSING_LETTER}`;
    // iOS 16.4 and 16.5 cut the compressor's output short, and report no error.
    if (isSame(await unpack(packed), floors)) return packed;
  } catch {
    // The sentences of `unpack` are for a visitor.
  }
  throw new Error(say("link_unpackable"));
}

/** Throws a sentence for the visitor if the link is damaged, or past a limit. */
export async function unpack(packed: string): Promise<Floor[]> {
  if (!packed) throw new Error(say("link_empty"));
  const read = READERS.get(packed.slice(0, 2));
  if (!read) throw new Error(say("link_unknown"));
  if (packed.length > (MOST_BYTES * 4) / 3) throw new Error(say("too_heavy"));
  const floors = await read(packed.slice(2).replace(SENTENCE_END, "")).catch((error) => {
    throw new Error(error instanceof PastLimit ? error.message : say("link_damaged"));
  });
  if (!Array.isArray(floors) || floors.length === 0) throw new Error(say("link_damaged"));
  if (floors.length > MOST_FLOORS) throw new Error(say("too_many_floors", { most: MOST_FLOORS }));
  return floors.map((floor) => floorOf(asFloor(floor)));
}

async function readJson(base64: string): Promise<unknown> {
  const json = await inflate(fromBase64(base64));
  if (json === null) throw new PastLimit(say("too_heavy"));
  return JSON.parse(json);
}

/** A shelf of books that nobody can find would only make the link longer. */
function playedPart(floor: Floor): Floor {
  const placed = new Set(
    floor.things.filter(({ kind }) => kind === "readable").map(({ id }) => id),
  );
  const readables = Object.entries(floor.readables).filter(([id]) => placed.has(id));
  const things = floor.things.map(plainThing);
  return { ...floorOf(floor), things, readables: Object.fromEntries(readables) };
}
