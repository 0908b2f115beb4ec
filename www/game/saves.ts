import {
  type Backup,
  type PastRunView,
  type ProfileView,
  type Records,
  type Run,
  SaveSlot,
} from "../core.ts";
import { say } from "../page-content.ts";
import type { Channel } from "../sound/sound.ts";
import type { Parcel } from "./parcel.ts";
import { codeOf, sentenceOf } from "./refusal.ts";

type Setting = "link" | "mirrored" | "has_moved" | "tutored" | "met" | "mode" | Channel;

/** The core's longest name, less room for a number. */
const LONGEST_STEM = 21;

/** The sentence of a refusal. A fault in the core is thrown on. */
function refusalOf(error: unknown): string {
  if (codeOf(error) === null) throw error;
  return sentenceOf(error);
}

/** The outcome, or the sentence that says why there is none. */
function tried<T>(act: () => T): T | string {
  try {
    return act();
  } catch (error) {
    return refusalOf(error);
  }
}

/** The save slot, with its failures turned into things to tell the player. */
export class Saves {
  /** Why the run is not being saved. */
  trouble: string | null = null;
  /** Another tab has saved since this one did. */
  stale = false;
  /** What is stored belongs to a newer release. */
  outdated = false;
  private readonly slot: SaveSlot;
  /** Kept here for when the core can no longer be asked. */
  private prefix: string;
  /** What was wrong with the save that was found. */
  private news: string | null = null;
  private frozen = false;
  /** Keeps settings for this visit even when storage will not. */
  private readonly settings = new Map<Setting, string>();

  constructor(key: string) {
    this.slot = new SaveSlot(key);
    this.prefix = this.slot.prefix;
  }

  resume(): Run | undefined {
    let run: Run | undefined;
    try {
      run = this.slot.resume();
      if (this.slot.fell_back) this.report(say("fell_back"));
    } catch (error) {
      if (codeOf(error) === "damaged_save") this.report(sentenceOf(error));
      else this.trouble = refusalOf(error);
      this.outdated = codeOf(error) === "newer_save";
    }
    if (this.slot.found_damage()) this.report(say("profile_damaged"));
    return run;
  }

  store(run: Run): void {
    if (this.frozen) return;
    try {
      this.slot.store(run);
      this.trouble = null;
      if (this.slot.found_damage()) this.report(say("profile_damaged"));
    } catch (error) {
      if (codeOf(error) === "stale_save") this.stale = true;
      else this.trouble = refusalOf(error);
    }
  }

  /** Something was stored, and could not be opened. */
  get foundWreckage(): boolean {
    return this.news !== null || this.outdated;
  }

  /** This profile has begun no run, and has neither finished nor skipped the tutorial. */
  get isNewcomer(): boolean {
    return !this.setting("tutored") && this.records().runs === 0;
  }

  /** Gives the news once. */
  takeNews(): string | null {
    const { news } = this;
    this.news = null;
    return news;
  }

  records(): Records {
    return this.slot.records();
  }

  history(): PastRunView[] | string {
    return tried(() => {
      const history = this.slot.history();
      return this.slot.found_damage() ? say("profile_damaged") : history;
    });
  }

  daily(): ReturnType<SaveSlot["daily"]> {
    return this.slot.daily();
  }

  profiles(): ProfileView[] | string {
    return tried(() => this.slot.profiles());
  }

  /** Moves to that profile, which is made if it is new. Call `resume` next. */
  select(name: string): string | null {
    return tried(() => {
      this.slot.select_profile(name);
      this.settings.clear();
      this.prefix = this.slot.prefix;
      this.news = null;
      this.trouble = null;
      this.outdated = false;
      return null;
    });
  }

  rename(old: string, name: string): string | null {
    return tried(() => this.slot.rename_profile(old, name)) ?? null;
  }

  remove(name: string): string | null {
    return tried(() => this.slot.remove_profile(name)) ?? null;
  }

  /** The current profile, with `run` as its run. */
  backup(run: string | null): Parcel | string {
    const name = this.listed().find(({ current }) => current)?.name ?? say("title");
    return tried(() => ({ ...this.slot.backup(), run, name }));
  }

  /** Throws if any part of it cannot be read. */
  inspect(backup: Backup): Records {
    return this.slot.inspect(backup);
  }

  restore(name: string, backup: Backup): string | null {
    return tried(() => this.slot.restore(name, backup)) ?? null;
  }

  /** `name`, with a number if a profile has it already. */
  spareName(name: string): string {
    const taken = this.listed().map((profile) => profile.name.toLowerCase());
    const stem = [...name].slice(0, LONGEST_STEM).join("");
    let spare = name;
    for (let number = 2; taken.includes(spare.toLowerCase()); number++) spare = `${stem} ${number}`;
    return spare;
  }

  setting(name: Setting): string {
    if (!this.settings.has(name) && !this.frozen)
      this.settings.set(name, this.slot.setting(name) ?? "");
    return this.settings.get(name) ?? "";
  }

  set(name: Setting, value: string): void {
    if (this.setting(name) === value) return;
    this.settings.set(name, value);
    // If this fails, the next `store` fails the same way, and that is where the player is told.
    if (!this.frozen && !this.outdated) tried(() => this.slot.set_setting(name, value));
  }

  /** After a fault in the core, nothing more is written. */
  freeze(): void {
    this.frozen = true;
  }

  /** The stored run, read without the core. */
  lastGood(): string | null {
    try {
      return localStorage.getItem(`${this.prefix}:run`);
    } catch {
      return null;
    }
  }

  /** Moves a run that the core cannot open out of the way, and the one before it into its place. */
  setAside(): void {
    const key = (part: string): string => `${this.prefix}:${part}`;
    const [latest, previous] = [this.lastGood(), localStorage.getItem(key("previous"))];
    // Removed first, so that there is room for the copy.
    localStorage.removeItem(key("previous"));
    localStorage.setItem(key(`damaged-run-${Date.now()}`), latest ?? "");
    if (previous === null) localStorage.removeItem(key("run"));
    else localStorage.setItem(key("run"), previous);
  }

  free(): void {
    this.slot.free();
  }

  private report(news: string): void {
    if (!this.news?.includes(news)) this.news = this.news ? `${this.news} ${news}` : news;
  }

  private listed(): ProfileView[] {
    const profiles = this.profiles();
    return typeof profiles === "string" ? [] : profiles;
  }
}

/** Some browsers ask the player, so this is for when there is a run worth keeping. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => false);
}
