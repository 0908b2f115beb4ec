// Names and ids. They are stored as they were typed, and compared by how they look.

/** Normalises the different ways in which keyboards write an accent or an apostrophe. */
export function comparable(name: string): string {
  return name.normalize("NFC").replace(/[‘’ʼ]/g, "'");
}

export function looksLike(one: string, other: string): boolean {
  return comparable(one) === comparable(other);
}

/** Returns the entry of `known` that looks like `name`, or else `name` itself. */
export function spelledAs(name: string, known: string[]): string {
  return known.includes(name) ? name : (known.find((one) => looksLike(one, name)) ?? name);
}

/** Returns `wanted`, or the first of `wanted 2`, `wanted 3` and so on that is free. */
export function freeName(wanted: string, taken: string[], gap = " "): string {
  const used = new Set(taken.map(comparable));
  let name = wanted;
  for (let count = 2; used.has(comparable(name)); count++) name = `${wanted}${gap}${count}`;
  return name;
}

/** Makes a short ASCII name for a file or an id. */
export function slugOf(name: string, otherwise: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join("_").slice(0, 32) ?? otherwise;
}

/** The random part keeps two authors' sheets from being taken for copies of each other. */
export function freshId(name: string): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${slugOf(name, "sheet")}-${random.toString(36)}`;
}
