// @ts-check
// Implements `hollowpack-web copy`.

import { createHash } from "node:crypto";
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";

/**
 * This file lists a digest of each copied file, so that the next copy can tell which were edited.
 */
const DIGESTS_FILE = ".hollowpack-copy.json";

/** @param {Buffer} bytes */
const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");

/**
 * Copies the site whole or not at all. Without `force` it replaces only an earlier copy's files.
 * The hashed files of an earlier release stay, since an open page may still ask for them.
 * @param {string} site
 * @param {string} folder
 * @param {boolean} force
 */
export function copySite(site, folder, force) {
  const files = readSite(site);
  const isUnedited = earlierCopyTest(folder);
  for (const [name, bytes] of files) {
    const path = join(folder, name);
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw new Error(`${path} is a folder, so nothing was copied.`);
    if (!found || force) continue;
    const old = found.isFile() ? readFileSync(path) : null;
    if (old && (old.equals(bytes) || isUnedited(name, old))) continue;
    throw new Error(
      `${path} is in the way, so nothing was copied: name another folder, or add --force to replace it.`,
    );
  }
  const digests = Object.fromEntries([...files].map(([name, bytes]) => [name, digest(bytes)]));
  writeAll(folder, new Map(files).set(DIGESTS_FILE, Buffer.from(JSON.stringify(digests, null, 2))));
}

/**
 * The hashed files come first, so that no page is ever live before what it names.
 * @param {string} site
 */
function readSite(site) {
  const names = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => name !== DIGESTS_FILE && statSync(join(site, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"));
  const rank = (/** @type {string} */ name) => (name.startsWith("assets/") ? 0 : 1);
  names.sort((one, other) => rank(one) - rank(other));
  return new Map(names.map((name) => [name, readFileSync(join(site, name))]));
}

/**
 * Tells whether a file in `folder` is as an earlier copy left it. A copy with no record, such as
 * one made from dist/ by hand, is known by its web manifest alone.
 * @param {string} folder
 * @returns {(name: string, bytes: Buffer) => boolean}
 */
function earlierCopyTest(folder) {
  /** @param {string} name */
  const readJson = (name) => {
    try {
      return JSON.parse(readFileSync(join(folder, name), "utf8"));
    } catch {
      return null;
    }
  };
  const record = readJson(DIGESTS_FILE);
  if (record) return (name, bytes) => record[name] === digest(bytes);
  const isHollowpack = readJson("manifest.webmanifest")?.name === "Hollowpack";
  return () => isHollowpack;
}

/**
 * Every file is on the disk before any takes its place, so a full disk leaves the old site whole.
 * @param {string} folder
 * @param {Map<string, Buffer>} files
 */
function writeAll(folder, files) {
  mkdirSync(folder, { recursive: true });
  const staging = mkdtempSync(join(folder, ".hollowpack-"));
  try {
    const moves = [...files].map(([name, bytes], index) => {
      const from = join(staging, `${index}`);
      writeFileSync(from, bytes);
      return { from, to: join(folder, name) };
    });
    for (const { to } of moves) mkdirSync(dirname(to), { recursive: true });
    for (const { from, to } of moves) renameSync(from, to);
  } finally {
    rmSync(staging, { recursive: true });
  }
}
