// Edited saves, for situations that take too long to play into.

import { crc32 } from "node:zlib";

/** The part of a save that tests edit. */
interface Player {
  gems: number;
  pack: { kind: string; left: number }[];
}

/** The same run, with gems, and a pack of plain building materials. */
export function enriched(save: string, gems: number): string {
  const [kind, version] = save.split(" ", 2);
  const run: { state: { player: Player } } = JSON.parse(save.slice(save.indexOf("{")));
  const pack = ["flint", "flint", "root", "root", "pelt", "sinew", "bitter_moss"].map((kind) => ({
    kind,
    left: 4,
  }));
  Object.assign(run.state.player, { gems, pack });
  const json = JSON.stringify(run);
  return `${kind} ${version} ${crc32(json).toString(16).padStart(8, "0")} ${json}`;
}
