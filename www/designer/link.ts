// A link carries its dungeon after the `#`, which no server sees: JSON, deflated, in base64url.

import { say } from "./designer-content.ts";
import { asFloor } from "./sheet/shape.ts";
import { type Floor, floorOf, MOST_BYTES, MOST_FLOORS } from "./sheet/sheet.ts";

const VERSION = "1.";
/** What a chat or mail program takes along from the sentence around a link. */
const SENTENCE_END = /(?:[.,;:!?)\]'"]|%22|%3E){1,4}$/;
/** Deflate swells at most about a thousandfold, so each slice adds at most a megabyte. */
const SLICE_BYTES = 1024;

export async function pack(floors: Floor[]): Promise<string> {
  const json = new Blob([JSON.stringify(floors.map(withPlacedReadables))]);
  if (json.size > MOST_BYTES) throw new Error(say("too_heavy"));
  const deflated = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws a sentence for the visitor if the link is damaged, or past a limit. */
export async function unpack(packed: string): Promise<Floor[]> {
  if (!packed) throw new Error(say("link_empty"));
  if (!packed.startsWith(VERSION)) throw new Error(say("link_unknown"));
  if (packed.length > (MOST_BYTES * 4) / 3) throw new Error(say("too_heavy"));
  let floors: unknown;
  try {
    const json = await inflate(packed.slice(VERSION.length).replace(SENTENCE_END, ""));
    floors = json === null ? undefined : JSON.parse(json);
  } catch {
    throw new Error(say("link_damaged"));
  }
  if (floors === undefined) throw new Error(say("too_heavy"));
  if (!Array.isArray(floors) || floors.length === 0) throw new Error(say("link_damaged"));
  if (floors.length > MOST_FLOORS) throw new Error(say("too_many_floors", { most: MOST_FLOORS }));
  return floors.map((floor) => floorOf(asFloor(floor)));
}

/** Gives up, with null, as soon as the text passes the limit. */
async function inflate(base64: string): Promise<string | null> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      const slice = binary.slice(offset, offset + SLICE_BYTES);
      offset += SLICE_BYTES;
      if (slice) stream.enqueue(Uint8Array.from(slice, (letter) => letter.charCodeAt(0)));
      else stream.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes += read.value.length;
    if (bytes > MOST_BYTES) {
      reader.cancel().catch(() => {});
      return null;
    }
    text += decoder.decode(read.value, { stream: true });
  }
  return text;
}

/** A shelf of books that nobody can find would only make the link longer. */
function withPlacedReadables(floor: Floor): Floor {
  const placed = new Set(
    floor.things.filter(({ kind }) => kind === "readable").map(({ id }) => id),
  );
  const readables = Object.entries(floor.readables).filter(([id]) => placed.has(id));
  return { ...floorOf(floor), readables: Object.fromEntries(readables) };
}
