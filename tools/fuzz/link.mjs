// Mutates dungeon links, as text and as data, and opens each as the page does. It has no coverage to guide it.
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { createServer } from "vite";
import init, { new_run, snapshot, step } from "../../pkg/hollowpack.js";

const deadline = Date.now() + Number(process.argv[2]) * 1000;
const vite = await createServer({ server: { middlewareMode: true, ws: false, watch: null } });
const { pack, unpack } = await vite.ssrLoadModule("/designer/share/link.ts");
await init();

const WILD = [
  null,
  true,
  -1,
  0.5,
  256,
  2 ** 31,
  1e300,
  "",
  "__proto__",
  "\ud800",
  "<b>",
  [],
  [[]],
  {},
];
const below = (count) => Math.floor(Math.random() * count);
const pick = (list) => list[below(list.length)];
const deflated = (text) => deflateSync(text).toString("base64url");

const example = new URL("../../tests/sheets/link-1-crypt.txt", import.meta.url);
const floors = await unpack(readFileSync(example, "utf8").trim().split("#")[1]);
const [, drawing, outline] = (await pack(floors)).slice(0, -1).split(".");

/** For each version, the data in its JSON, and the link that holds a text in that JSON's place. */
const VERSIONS = [
  [floors, (text) => `1.${deflated(text)}`],
  [
    JSON.parse(inflateSync(Buffer.from(outline, "base64url"))),
    (text) => `2.${drawing}.${deflated(text)}z`,
  ],
];

/** Every object or list in `value`, once for each of its keys. */
function slots(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])]);
}

function garble(text) {
  const at = below(text.length);
  return (
    text.slice(0, at) + String.fromCharCode(below(300)).repeat(below(3)) + text.slice(at + below(4))
  );
}

function link() {
  const [sound, wrap] = pick(VERSIONS);
  const data = structuredClone(sound);
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const [[owner, key], [other, otherKey]] = [pick(slots(data)), pick(slots(data))];
    owner[key] = structuredClone(pick([pick(WILD), other[otherKey], below(9), undefined]));
  }
  const json = JSON.stringify(data);
  return pick([
    () => wrap(json),
    () => wrap(json),
    () => wrap(garble(json)),
    () => garble(wrap(json)),
  ])();
}

let [tried, played] = [0, 0];
for (; Date.now() < deadline; tried++) {
  const packed = link();
  let run;
  try {
    run = new_run({ dungeon: await unpack(packed), seed: "fuzz" });
  } catch (error) {
    // A refusal is a plain Error with a sentence. A TypeError or a trap is a finding.
    if (error.constructor === Error && /[.”]$/.test(error.message)) continue;
    throw new Error(`Found: ${packed}`, { cause: error });
  }
  for (let turn = 0; turn < 8 && snapshot(run).actions.length > 0; turn++) {
    step(run, pick(snapshot(run).actions).action);
  }
  run.free();
  played++;
}
await vite.close();
console.log(`${tried} links, of which ${played} were played`);
