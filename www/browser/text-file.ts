// Downloads a file, and reads a file that the player has picked.

import { say } from "../page-content.ts";

/**
 * This is larger than any export in any encoding. Reading a video by mistake would hang a phone.
 */
const MAX_BYTES = 20_000_000;

export function download(name: string, text: string): void {
  downloadFile(new File([text], name, { type: "text/plain" }));
}

export function downloadFile(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the URL some time after the click, so it cannot be revoked at once.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Unlike `File.text`, a FileReader honours a byte order mark. */
export function readTextFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_BYTES) throw new Error(say("import_nothing"));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(say("import_unreadable")));
    reader.readAsText(file);
  });
}
