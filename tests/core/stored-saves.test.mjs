// What earlier versions stored must open with nothing lost, and play on.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { crc32 } from "node:zlib";
import init, { load_run, SaveSlot, save_run, snapshot, step } from "../../pkg/hollowpack.js";
import { fakeLocalStorage } from "./local-storage.mjs";

await init();
const storage = fakeLocalStorage();
beforeEach(() => storage.clear());

const folder = new URL("../saves/", import.meta.url);
const stored = (name) => readFileSync(new URL(name, folder), "utf8");
const stateOf = (save) => JSON.parse(save.slice(save.indexOf("{")));

function examples(kind) {
  const names = readdirSync(folder).filter((name) => name.startsWith(`${kind}-`));
  assert.notEqual(names.length, 0, `no ${kind} is stored`);
  return names;
}

function assertKept(old, now, path) {
  if (old === null || typeof old !== "object") return assert.equal(now, old, path);
  for (const [key, value] of Object.entries(old)) assertKept(value, now?.[key], `${path}.${key}`);
}

/** The cells of a past run's map, which the history writes as one string. */
function cellsOf(terrain) {
  return [...terrain.matchAll(/(\d*)([^\d ])/g)].flatMap(([, length, letter]) =>
    Array(+length || 1).fill(letter.charCodeAt(0) - 65),
  );
}

/** A run of the present version, with its fields where version 1 had them. */
function asVersion1({ state, ...rest }) {
  const { player, pack, keys, artifacts, company, sightings } = state;
  const { items, chest, ...carried } = pack;
  const { held, met, ...magic } = artifacts;
  return {
    ...rest,
    state: {
      ...state,
      ...sightings,
      ...state.glow,
      stage: state.phase,
      lore: state.resources,
      company: company.members,
      hired: company.hired,
      artifacts_met: met,
      monsters_met: sightings.monsters,
      house: state.house && { ...state.house, chest },
      player: {
        ...player,
        ...carried,
        ...magic,
        pack: items,
        artifacts: held,
        keys: keys.locks,
        bone_key: keys.bone_key,
        hooked: state.hooked,
      },
    },
  };
}

/** Each item that has been merged into another, with that other. */
const SUCCESSORS = {
  gaff_rod: "rod",
  hand_line: "rod",
  hand_pick: "mattock",
  pemmican: "roast_meat",
  rusty_cleaver: "iron_sword",
};

/** A run from before version 4, with its items renamed and its curses counted in caves or fights. */
function asVersion4(old, mostHealth) {
  const run = JSON.parse(JSON.stringify(old), (_, value) =>
    typeof value === "string" && Object.hasOwn(SUCCESSORS, value) ? SUCCESSORS[value] : value,
  );
  const { artifacts, player, phase, stage, section, house } = run.state;
  const { curses } = artifacts ?? player;
  for (const [id, tiles] of Object.entries(curses)) {
    curses[id] = Math.min(Math.ceil(tiles / 300), 3);
  }
  // The largest houses add less health than they did.
  player.body.health = Math.min(player.body.health, mostHealth);
  // The cave that has been left is emptied, and the house's services are renewed.
  if ((phase ?? stage).choosing) {
    Object.assign(section, { creatures: [], clouds: [] });
    if (house) house.used = [];
  }
  return run;
}

/**
 * An old run, less what the rules no longer have. The player's sleep is gone, and a test in
 * crate/src/game/tests/drawn/storage.rs follows each merged status to its successor.
 */
function underPresentRules(save, mostHealth) {
  const isOld = Number(save.split(" ")[1]) < 4;
  const run = isOld ? asVersion4(stateOf(save), mostHealth) : stateOf(save);
  delete run.state.player.asleep;
  if (run.state.seed !== "charms") return run;
  const isMerged = (key) => key === "status" || key === "afflictions";
  return JSON.parse(JSON.stringify(run, (key, value) => (isMerged(key) ? undefined : value)));
}

for (const name of examples("run")) {
  test(`${name} opens whole and plays on`, () => {
    const run = load_run(stored(name));
    const now = stateOf(save_run(run));
    const kept = name.startsWith("run-1") ? asVersion1(now) : now;
    assertKept(underPresentRules(stored(name), snapshot(run).player.max_health), kept, name);

    if (snapshot(run).phase === "won") step(run, { type: "go_deeper" });
    if (snapshot(run).phase === "choosing") step(run, { type: "choose_artifact", index: null });
    // Time stands still in the house.
    if (snapshot(run).place.indoors) step(run, { type: "climb_out" });
    const { turn } = snapshot(run);
    step(run, { type: "wait" });
    assert.equal(snapshot(run).turn, turn + 1);
  });
}

for (const name of examples("profile")) {
  test(`${name} opens whole`, () => {
    storage.set("old:profile", stored(name));
    assertKept(stateOf(stored(name)), stateOf(new SaveSlot("old").backup().profile), name);
  });
}

for (const name of examples("history")) {
  test(`${name} opens whole, and is whole when written again`, () => {
    storage.set("old:history", stored(name));
    storage.set("new:history", new SaveSlot("old").backup().history);
    const shown = new SaveSlot("new").history().reverse();
    const rewritten = stateOf(storage.get("new:history")).runs;

    for (const [index, { keepsake, ...summary }] of stateOf(stored(name)).runs.entries()) {
      assertKept(summary, rewritten[index], `${name}.${index}`);
      if (!keepsake) continue;
      const { terrain, ...story } = keepsake;
      assertKept(story, shown[index].keepsake, `${name}.${index}`);
      assert.deepEqual([...shown[index].keepsake.map.terrain], cellsOf(terrain));
    }
  });
}

for (const name of examples("roster")) {
  test(`${name} lists its profiles`, () => {
    storage.set("old:roster", stored(name));
    const { names, current } = stateOf(stored(name));
    assert.deepEqual(
      new SaveSlot("old").profiles(),
      names.map(([number, name]) => ({ name, current: number === current })),
    );
  });
}

test("a profile with 1,000 won runs, and one under way, takes less than 1 MB", (t) => {
  storage.set("hollowpack:profile", stored("profile-1-late.txt"));
  const slot = new SaveSlot("hollowpack");
  slot.store(load_run(stored("run-1-won.txt")));
  // Only the latest 30 keep their story and map, so the rest are entered as the first would end up.
  const [kind, version] = storage.get("hollowpack:history").split(" ", 2);
  const [whole] = stateOf(storage.get("hollowpack:history")).runs;
  const { keepsake: _, alive: __, ...summary } = whole;
  const old = Array(970).fill({ ...summary, seed: "daily-2027-01-01" });
  const json = JSON.stringify({ runs: [...old, ...Array(30).fill(whole)] });
  storage.set("hollowpack:history", `${kind} ${version} ${crc32(json).toString(16)} ${json}`);
  slot.store(slot.resume());

  assert.equal(slot.history().length, 1000);
  assert.ok(storage.has("hollowpack:previous"));
  // localStorage counts keys too, and two bytes for each UTF-16 unit.
  const bytes = 2 * [...storage].flat().join("").length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 1_000_000, `${bytes} bytes`);
});
