/** Returns the icon name of every figure anywhere in `data`. */
export function iconsIn(data: unknown): string[] {
  if (typeof data !== "object" || data === null || ArrayBuffer.isView(data)) return [];
  if ("icon" in data && typeof data.icon === "string") return [data.icon];
  return Object.values(data).flatMap(iconsIn);
}
