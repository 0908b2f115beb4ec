// Compresses a link's text with zlib's deflate, and encodes its bytes as base64url.

import { MAX_BYTES } from "../sheet/sheet.ts";

/** Deflated data expands about a thousandfold at most, so each slice adds at most a megabyte. */
const SLICE_BYTES = 1024;

export function toBase64(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
}

export async function deflate(text: string): Promise<Uint8Array> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(deflated).arrayBuffer());
}

/** Returns null as soon as the text passes the size limit. */
export async function inflate(deflated: Uint8Array<ArrayBuffer>): Promise<string | null> {
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      const slice = deflated.slice(offset, offset + SLICE_BYTES);
      offset += SLICE_BYTES;
      if (slice.length > 0) stream.enqueue(slice);
      else stream.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes += read.value.length;
    if (bytes > MAX_BYTES) {
      reader.cancel().catch(() => {});
      return null;
    }
    text += decoder.decode(read.value, { stream: true });
  }
  return text;
}
