// Arithmetic on `#rrggbb` colours.

export type Rgb = readonly [red: number, green: number, blue: number];

export function rgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** The `#rrggbb` colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const end = rgb(to);
  const channels = rgb(from).map((start, i) => Math.round(start + ((end[i] ?? 0) - start) * share));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

export function withAlpha(hex: string, opacity: number): string {
  return `rgba(${rgb(hex).join()},${opacity})`;
}
