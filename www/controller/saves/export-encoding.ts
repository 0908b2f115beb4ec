// Encodes an export so that it survives a mail program: gzip, then base64, between two marker
// lines.

import { gzipSync, strToU8 } from "fflate";
import { say } from "../../page-content.ts";

const VERSION = 1;
/** Lines are short enough to be quoted a few times before a mail program wraps them. */
const LINE = /.{1,64}/g;
/** The limit on unpacked text, which is more than any browser would store. */
const MAX_BYTES = 10_000_000;

/** Throws an error with a message for the player if the result does not decode back to `text`. */
export async function encodeExport(text: string): Promise<string> {
  // This uses fflate, because CompressionStream truncates its output on iOS 16.4 and 16.5.
  const bytes = gzipSync(strToU8(text), { mtime: 0 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const lines = base64.replaceAll("=", "").match(LINE) ?? [];
  const result = [`--HOLLOWPACK ${VERSION} BEGIN--`, ...lines, "--HOLLOWPACK END--", ""].join("\n");
  if ((await decodeExport(result).catch(() => null)) !== text)
    throw new Error(say("export_spoilt"));
  return result;
}

/**
 * Decodes the first export in `message`, or returns null if there is none. Throws if it is damaged.
 */
export async function decodeExport(message: string): Promise<string | null> {
  // Keeping only base64's alphabet removes line breaks, quote marks and quoted-printable escapes.
  const base64 = message.replace(/=[0-9A-F]{2}|[^A-Za-z0-9+/]/g, "");
  const begin = /HOLLOWPACK(\d+)BEGIN/.exec(base64);
  if (!begin) {
    if (base64.includes("HOLLOWPACKEND")) throw new Error(say("import_cut"));
    return null;
  }
  if (Number(begin[1]) > VERSION) throw new Error(say("import_newer"));
  const start = begin.index + begin[0].length;
  const end = base64.indexOf("HOLLOWPACKEND", start);
  if (end < 0) throw new Error(say("import_cut"));
  try {
    return await gunzip(Uint8Array.from(atob(base64.slice(start, end)), (c) => c.charCodeAt(0)));
  } catch {
    throw new Error(say("import_altered"));
  }
}

function gunzip(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > MAX_BYTES) out.error();
      else out.enqueue(chunk);
    },
  });
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked.pipeThrough(limit)).text();
}
