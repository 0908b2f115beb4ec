import { unlessBlocked } from "../../browser/session-storage.ts";
import {
  type Backup,
  type PastRunView,
  type ProfileView,
  type Records,
  type Run,
  SaveSlot,
  type SlotStorage,
  type Vacancy,
} from "../../core/api.ts";
import { errorCode, errorMessage } from "../../core/errors.ts";
import { say } from "../../page-content.ts";

type Setting = "link" | "mirrored" | "has_moved" | "tutored" | "met" | "mode" | SoundChannel;

/** What a player has chosen, as against what the game has noted. */
const PREFERENCES: Setting[] = ["mirrored", "mode", "sounds", "ambience", "vibration"];

/** The sentence of a refusal. A fault in the core is thrown on. */
function refusalMessage(error: unknown): string {
  if (errorCode(error) === null) throw error;
  return errorMessage(error);
}

/** The outcome, or the sentence that says why there is none. */
function orRefusalMessage<T>(act: () => T): T | string {
  try {
    return act();
  } catch (error) {
    return refusalMessage(error);
  }
}

/** The save slot, with its failures turned into things to tell the player. */
export class Saves {
  /** Why the run is not being saved. */
  saveError: string | null = null;
  /** Why a note or an alias is not saved, when the run that it was written in is not saved either. */
  notesError: string | null = null;
  /** Another tab has saved since this one did. */
  stale = false;
  /** What is stored belongs to a newer release. */
  outdated = false;
  private readonly slot: SaveSlot;
  /** Kept here for when the core can no longer be asked. */
  private prefix: string;
  /** What was wrong with the save that was found. */
  private loadWarning: string | null = null;
  private frozen = false;
  /** Keeps settings for this visit even when storage will not. */
  private readonly settings = new Map<Setting, string>();

  /** A visit to a drawn dungeon has a slot of its own, and takes preferences and notes from `home`. */
  constructor(
    private readonly key: string,
    private readonly storage: SlotStorage,
    private readonly main: Saves | null = null,
  ) {
    this.slot = new SaveSlot(key, storage);
    // A tab that is reloaded stays with its profile, whichever another tab has chosen since.
    const last = unlessBlocked(() => sessionStorage.getItem(`${key}:tab-profile`));
    if (last) this.slot.reopen(last);
    this.prefix = this.slot.prefix;
    this.rememberProfileForTab();
  }

  resume(): Run | undefined {
    let run: Run | undefined;
    try {
      run = this.slot.resume();
      if (this.slot.fell_back) this.addLoadWarning(say("fell_back"));
    } catch (error) {
      if (errorCode(error) === "damaged_save") this.addLoadWarning(errorMessage(error));
      else this.saveError = refusalMessage(error);
      this.outdated = errorCode(error) === "newer_save";
    }
    if (this.slot.found_damage()) this.addLoadWarning(say("profile_damaged"));
    return run;
  }

  saveRun(run: Run): void {
    if (this.frozen) return;
    if (this.main) this.shareProfile(run);
    try {
      this.slot.store(run);
      this.saveError = this.notesError = null;
      if (this.slot.found_damage()) this.addLoadWarning(say("profile_damaged"));
    } catch (error) {
      if (errorCode(error) === "stale_save") this.stale = true;
      else this.saveError = refusalMessage(error);
    }
    // Storing gave the run this slot's profile.
    if (this.main) this.shareProfile(run);
  }

  /** Keeps the notes and aliases written in a run that is not itself saved, and gives it the rest. */
  shareProfile(run: Run): void {
    if (this.frozen) return;
    try {
      (this.main ?? this).slot.share_profile(run);
      this.notesError = null;
    } catch (error) {
      const message = refusalMessage(error);
      if (errorCode(error) === "stale_save" && !this.main) this.stale = true;
      // Blocked storage is told of with the run. Full storage fails only when there is writing to keep.
      if (errorCode(error) === "storage_full") this.notesError = message;
    }
  }

  /** Something was stored, and could not be opened. */
  get foundUnreadableSave(): boolean {
    return this.loadWarning !== null || this.outdated;
  }

  /** This profile has begun no run, and has neither finished nor skipped the tutorial. */
  get isNewPlayer(): boolean {
    return !this.setting("tutored") && this.records().runs === 0;
  }

  /** Gives the news once. */
  takeLoadWarning(): string | null {
    const { loadWarning } = this;
    this.loadWarning = null;
    return loadWarning;
  }

  records(): Records {
    return this.slot.records();
  }

  history(): PastRunView[] | string {
    return orRefusalMessage(() => {
      const history = this.slot.history();
      return this.slot.found_damage() ? say("profile_damaged") : history;
    });
  }

  daily(): ReturnType<SaveSlot["daily"]> {
    return this.slot.daily();
  }

  profiles(): ProfileView[] | string {
    return orRefusalMessage(() => this.slot.profiles());
  }

  addProfile(name: string): string | null {
    return orRefusalMessage(() => this.slot.add_profile(name)) ?? null;
  }

  /** Moves to that profile. Call `resume` next. */
  selectProfile(name: string): string | null {
    return orRefusalMessage(() => {
      this.slot.select_profile(name);
      this.settings.clear();
      this.prefix = this.slot.prefix;
      this.loadWarning = null;
      this.saveError = null;
      this.outdated = false;
      this.stale = false;
      this.rememberProfileForTab();
      return null;
    });
  }

  renameProfile(old: string, name: string): string | null {
    return orRefusalMessage(() => this.slot.rename_profile(old, name)) ?? null;
  }

  removeProfile(name: string): string | null {
    return orRefusalMessage(() => this.slot.remove_profile(name)) ?? null;
  }

  /** The current profile, with `run` as its run. */
  backup(run: string | null): ExportData | string {
    const name = this.profilesOrNone().find(({ current }) => current)?.name ?? say("title");
    return orRefusalMessage(() => ({ ...this.slot.backup(), run, name }));
  }

  /** Throws if any part of it cannot be read. */
  inspect(backup: Backup): Records {
    return this.slot.inspect(backup);
  }

  vacancy(name: string): Vacancy | string {
    return orRefusalMessage(() => this.slot.vacancy(name));
  }

  /** Gives the name that the profile has here, or the reason why it was refused. */
  importProfile(name: string, backup: Backup, replace: boolean): { name: string } | string {
    return orRefusalMessage(() => ({ name: this.slot.import_profile(name, backup, replace) }));
  }

  setting(name: Setting): string {
    if (this.main && PREFERENCES.includes(name)) return this.main.setting(name);
    if (!this.settings.has(name) && !this.frozen)
      this.settings.set(name, this.slot.setting(name) ?? "");
    return this.settings.get(name) ?? "";
  }

  /** Each channel is on until the player turns it off. */
  isOn(channel: SoundChannel): boolean {
    return this.setting(channel) !== "off";
  }

  setSetting(name: Setting, value: string): void {
    if (this.setting(name) === value) return;
    if (this.main && PREFERENCES.includes(name)) {
      this.main.setSetting(name, value);
      return;
    }
    this.settings.set(name, value);
    // If this fails, the next `store` fails the same way, and that is where the player is told.
    if (!this.frozen && !this.outdated) orRefusalMessage(() => this.slot.set_setting(name, value));
  }

  /** After a fault in the core, nothing more is written. */
  freeze(): void {
    this.frozen = true;
    this.main?.freeze();
  }

  /** The stored run, read without the core. */
  storedRunText(): string | null {
    return unlessBlocked(() => this.storage.getItem(`${this.prefix}:run`)) ?? null;
  }

  /** Moves a run that the core cannot open out of the way, and the one before it into its place. */
  setAside(): void {
    const key = (part: string): string => `${this.prefix}:${part}`;
    const [latest, previous] = [this.storedRunText(), this.storage.getItem(key("previous"))];
    // Removed first, so that there is room for the copy.
    this.storage.removeItem(key("previous"));
    this.storage.setItem(key(`damaged-run-${Date.now()}`), latest ?? "");
    if (!previous) this.storage.removeItem(key("run"));
    else this.storage.setItem(key("run"), previous);
  }

  free(): void {
    this.slot.free();
    this.main?.free();
  }

  private rememberProfileForTab(): void {
    unlessBlocked(() => sessionStorage.setItem(`${this.key}:tab-profile`, this.prefix));
  }

  private addLoadWarning(loadWarning: string): void {
    if (!this.loadWarning?.includes(loadWarning))
      this.loadWarning = this.loadWarning ? `${this.loadWarning} ${loadWarning}` : loadWarning;
  }

  private profilesOrNone(): ProfileView[] {
    const profiles = this.profiles();
    return typeof profiles === "string" ? [] : profiles;
  }
}

export type SoundChannel = "sounds" | "ambience" | "vibration";

/** What an export holds: a run, or a whole profile. */
export type ExportData = { run: string } | (Backup & { name: string });
