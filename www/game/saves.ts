import {
  type Backup,
  type PastRunView,
  type ProfileView,
  type Records,
  type Run,
  SaveSlot,
  type SlotStorage,
  type Vacancy,
} from "../core.ts";
import { say } from "../page-content.ts";
import type { Channel } from "../sound/sound.ts";
import type { Parcel } from "./parcel.ts";
import { codeOf, sentenceOf } from "./refusal.ts";
import { unlessBlocked } from "./tab-storage.ts";

type Setting = "link" | "mirrored" | "has_moved" | "tutored" | "met" | "mode" | Channel;

/** What a player has chosen, as against what the game has noted. */
const PREFERENCES: Setting[] = ["mirrored", "mode", "sounds", "ambience", "vibration"];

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
  /** Why a note or an alias is not saved, when the run that it was written in is not saved either. */
  unkeptWriting: string | null = null;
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

  /** A visit to a drawn dungeon has a slot of its own, and takes preferences and notes from `home`. */
  constructor(
    private readonly key: string,
    private readonly storage: SlotStorage,
    private readonly home: Saves | null = null,
  ) {
    this.slot = new SaveSlot(key, storage);
    // A tab that is reloaded stays with its profile, whichever another tab has chosen since.
    const last = unlessBlocked(() => sessionStorage.getItem(`${key}:tab-profile`));
    if (last) this.slot.reopen(last);
    this.prefix = this.slot.prefix;
    this.noteProfile();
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
    if (this.home) this.shareProfile(run);
    try {
      this.slot.store(run);
      this.trouble = this.unkeptWriting = null;
      if (this.slot.found_damage()) this.report(say("profile_damaged"));
    } catch (error) {
      if (codeOf(error) === "stale_save") this.stale = true;
      else this.trouble = refusalOf(error);
    }
    // Storing gave the run this slot's profile.
    if (this.home) this.shareProfile(run);
  }

  /** Keeps the notes and aliases written in a run that is not itself saved, and gives it the rest. */
  shareProfile(run: Run): void {
    if (this.frozen) return;
    try {
      (this.home ?? this).slot.share_profile(run);
      this.unkeptWriting = null;
    } catch (error) {
      const sentence = refusalOf(error);
      if (codeOf(error) === "stale_save" && !this.home) this.stale = true;
      // Blocked storage is told of with the run. Full storage fails only when there is writing to keep.
      if (codeOf(error) === "storage_full") this.unkeptWriting = sentence;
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

  add(name: string): string | null {
    return tried(() => this.slot.add_profile(name)) ?? null;
  }

  /** Moves to that profile. Call `resume` next. */
  select(name: string): string | null {
    return tried(() => {
      this.slot.select_profile(name);
      this.settings.clear();
      this.prefix = this.slot.prefix;
      this.news = null;
      this.trouble = null;
      this.outdated = false;
      this.stale = false;
      this.noteProfile();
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

  vacancy(name: string): Vacancy | string {
    return tried(() => this.slot.vacancy(name));
  }

  /** Gives the name that the profile has here, or the reason why it was refused. */
  import(name: string, backup: Backup, replace: boolean): { name: string } | string {
    return tried(() => ({ name: this.slot.import_profile(name, backup, replace) }));
  }

  setting(name: Setting): string {
    if (this.home && PREFERENCES.includes(name)) return this.home.setting(name);
    if (!this.settings.has(name) && !this.frozen)
      this.settings.set(name, this.slot.setting(name) ?? "");
    return this.settings.get(name) ?? "";
  }

  set(name: Setting, value: string): void {
    if (this.setting(name) === value) return;
    if (this.home && PREFERENCES.includes(name)) {
      this.home.set(name, value);
      return;
    }
    this.settings.set(name, value);
    // If this fails, the next `store` fails the same way, and that is where the player is told.
    if (!this.frozen && !this.outdated) tried(() => this.slot.set_setting(name, value));
  }

  /** After a fault in the core, nothing more is written. */
  freeze(): void {
    this.frozen = true;
    this.home?.freeze();
  }

  /** The stored run, read without the core. */
  lastGood(): string | null {
    return unlessBlocked(() => this.storage.getItem(`${this.prefix}:run`)) ?? null;
  }

  /** Moves a run that the core cannot open out of the way, and the one before it into its place. */
  setAside(): void {
    const key = (part: string): string => `${this.prefix}:${part}`;
    const [latest, previous] = [this.lastGood(), this.storage.getItem(key("previous"))];
    // Removed first, so that there is room for the copy.
    this.storage.removeItem(key("previous"));
    this.storage.setItem(key(`damaged-run-${Date.now()}`), latest ?? "");
    if (!previous) this.storage.removeItem(key("run"));
    else this.storage.setItem(key("run"), previous);
  }

  free(): void {
    this.slot.free();
    this.home?.free();
  }

  private noteProfile(): void {
    unlessBlocked(() => sessionStorage.setItem(`${this.key}:tab-profile`, this.prefix));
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
