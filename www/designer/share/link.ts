// A link carries its dungeon after the `#`, which no server sees. It is `1.FLOORS` or
// `2.DRAWING.OUTLINE` and a closing letter, where FLOORS and OUTLINE are deflated JSON.

import { say } from "../designer-content.ts";
import { deepEqual } from "../sheet/plain-data.ts";
import { type Floor, floorOf, MAX_BYTES, MAX_FLOORS } from "../sheet/sheet.ts";
import { asFloor } from "../sheet/validation.ts";
import { deflate, fromBase64, inflate, toBase64 } from "./bytes.ts";
import { decode, encode, LimitError, plainThing } from "./compact-format.ts";

/** Chat and mail programs often include the punctuation that follows a link. */
const TRAILING_PUNCTUATION = /(?:[.,;:!?)\]'"]|%22|%3E){1,4}$/;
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

/** Encodes floors for a link. Throws a message for the author if there can be no link. */
export async function pack(sheets: Floor[]): Promise<string> {
  const floors = sheets.map(playedPart);
  if (new Blob([JSON.stringify(floors)]).size > MAX_BYTES) throw new Error(say("too_heavy"));
  const { outline, coded } = encode(floors);
  try {
    const deflated = await deflate(JSON.stringify(outline));
    const packed = `2.${toBase64(coded)}.${toBase64(deflated)}${CLOSING_LETTER}`;
    // iOS 16.4 and 16.5 cut the compressor's output short, and report no error.
    if (deepEqual(await unpack(packed), floors)) return packed;
  } catch {
    // The errors of `unpack` are worded for a visitor, so the author gets the one below.
  }
  throw new Error(say("link_unpackable"));
}

/** Decodes a link's floors. Throws a message for the visitor if it is damaged or over a limit. */
export async function unpack(packed: string): Promise<Floor[]> {
  if (!packed) throw new Error(say("link_empty"));
  const read = READERS.get(packed.slice(0, 2));
  if (!read) throw new Error(say("link_unknown"));
  if (packed.length > (MAX_BYTES * 4) / 3) throw new Error(say("too_heavy"));
  const floors = await read(packed.slice(2).replace(TRAILING_PUNCTUATION, "")).catch((error) => {
    throw new Error(error instanceof LimitError ? error.message : say("link_damaged"));
  });
  if (!Array.isArray(floors) || floors.length === 0) throw new Error(say("link_damaged"));
  if (floors.length > MAX_FLOORS) throw new Error(say("too_many_floors", { most: MAX_FLOORS }));
  return floors.map((floor) => floorOf(asFloor(floor)));
}

async function readJson(base64: string): Promise<unknown> {
  const json = await inflate(fromBase64(base64));
  if (json === null) throw new LimitError(say("too_heavy"));
  return JSON.parse(json);
}

/**
 * Drops what play does not need, including unplaced readables, which would only lengthen the link.
 */
function playedPart(floor: Floor): Floor {
  const placed = new Set(
    floor.things.filter(({ kind }) => kind === "readable").map(({ id }) => id),
  );
  const readables = Object.entries(floor.readables).filter(([id]) => placed.has(id));
  const things = floor.things.map(plainThing);
  return { ...floorOf(floor), things, readables: Object.fromEntries(readables) };
}
