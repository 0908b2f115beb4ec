// Holds the SVG outline of each figure's icon that this thread has been given.

/** This diamond is drawn for an icon that has not been fetched yet. */
const PLACEHOLDER = "M256 56 456 256 256 456 56 256zM256 176 176 256 256 336 336 256z";

const outlines = new Map<string, string>();

/** Returns SVG path data on a 512 grid. */
export function outlineOf(icon: string): string {
  return outlines.get(icon) ?? PLACEHOLDER;
}

export function hasOutline(icon: string): boolean {
  return outlines.has(icon);
}

export function addOutlines(added: Record<string, string>): void {
  for (const [icon, outline] of Object.entries(added)) outlines.set(icon, outline);
}

/** Returns the icons and outlines that were added after the first `count`. */
export function outlinesSince(count: number): [string, string][] {
  return count < outlines.size ? [...outlines].slice(count) : [];
}
