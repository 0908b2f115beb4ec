import { load_run, type Run, save_run } from "../core.ts";

export function exportRun(run: Run): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([save_run(run)], { type: "text/plain" }));
  link.download = "hollowpack-run.txt";
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function importRun(text: string): Run {
  return load_run(text.trim());
}
