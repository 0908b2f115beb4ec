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

type Setting =
  | ("link" | "has_moved" | "tutored" | "met" | "buttons")
  | ("origin" | "short" | "vows" | "origins_offered")
  | ("mirrored" | "mode" | "gentle" | SoundChannel)
  | ("volume" | "text_size" | "high_contrast");

/** The settings that a drawn dungeon shares with the main profile. */
const PREFERENCES: Setting[] = [
  "buttons",
  "mirrored",
  "mode",
  "sounds",
  "ambience",
  "vibration",
  "volume",
  "text_size",
  "high_contrast",
];

/** Returns the message of a refusal. Any other error is rethrown. */
function refusalMessage(error: unknown): string {
  if (errorCode(error) === null) throw error;
  return errorMessage(error);
}

/** Returns the result of `act`, or the message if the core refuses. */
function orRefusalMessage<T>(act: () => T): T | string {
  try {
    return act();
  } catch (error) {
    return refusalMessage(error);
  }
}

/**
 * Reads and writes saved runs, profiles and settings through the core's `SaveSlot`. It turns
 * storage failures into messages for the player, so that the game goes on without saving.
 */
export class Saves {
  /** Why the run is not being saved. */
  saveError: string | null = null;
  /**
   * Why the notes and aliases written in an unsaved run, such as the tutorial, could not be stored.
   */
  notesError: string | null = null;
  /** Another tab has saved since this one did. */
  stale = false;
  /** The stored save was written by a newer release. */
  outdated = false;
  private readonly slot: SaveSlot;
  /**
   * The prefix of the profile's keys. It is cached because the core cannot be called after a crash.
   */
  private prefix: string;
  /** What was wrong with the stored data when it was loaded. */
  private loadWarning: string | null = null;
  private frozen = false;
  /** A cache of the settings, which also keeps them for this page load if storage fails. */
  private readonly settings = new Map<Setting, string>();

  /** A drawn dungeon has a slot of its own, and takes its preferences and notes from `main`. */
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

  /** Loads the saved run, if there is one that can be read. */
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

  /** Writes the run to storage. A failure sets `saveError` or `stale`, and does not throw. */
  saveRun(run: Run): void {
    if (this.frozen) return;
    try {
      this.slot.store(run);
      this.saveError = this.notesError = null;
      if (this.slot.found_damage()) this.addLoadWarning(say("profile_damaged"));
    } catch (error) {
      if (errorCode(error) === "stale_save") this.stale = true;
      else this.saveError = refusalMessage(error);
    }
    // Storing replaced the run's profile with this slot's, so the main one is given back.
    if (this.main) this.shareProfile(run);
  }

  /**
   * Call this before `saveRun` if notes or aliases may have been written. Those of a drawn dungeon
   * belong to the main profile, and storing would take them for the dungeon's own.
   */
  keepNotes(run: Run): void {
    if (this.main) this.shareProfile(run);
  }

  /** Syncs the profile with a run that is not itself saved: its notes and aliases are stored. */
  shareProfile(run: Run): void {
    if (this.frozen) return;
    try {
      (this.main ?? this).slot.share_profile(run);
      this.notesError = null;
    } catch (error) {
      const message = refusalMessage(error);
      if (errorCode(error) === "stale_save" && !this.main) this.stale = true;
      // Blocked storage is reported as `saveError`.
      // Full storage fails here only if there are new notes.
      if (errorCode(error) === "storage_full") this.notesError = message;
    }
  }

  /** Whether something was stored that could not be opened. */
  get foundUnreadableSave(): boolean {
    return this.loadWarning !== null || this.outdated;
  }

  /** Whether this profile has started no run, and has neither finished nor skipped the tutorial. */
  get isNewPlayer(): boolean {
    return !this.setting("tutored") && this.records().runs === 0;
  }

  /** Returns the warning and clears it, so that it is shown once. */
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

  /** Switches profile, and returns the message if that is refused. Call `resume` next. */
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

  /**
   * Returns the current profile for export, with `run` as its run, or the message if that fails.
   */
  backup(run: string | null): ExportData | string {
    const name = this.profilesOrNone().find(({ current }) => current)?.name ?? say("title");
    return orRefusalMessage(() => ({ ...this.slot.backup(), run, name }));
  }

  /**
   * Returns the records of a profile that is being imported.
   * Throws if any part of it cannot be read.
   */
  inspect(backup: Backup): Records {
    return this.slot.inspect(backup);
  }

  vacancy(name: string): Vacancy | string {
    return orRefusalMessage(() => this.slot.vacancy(name));
  }

  /** Returns the name that the profile was stored under, or the message if it was refused. */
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
    // A failure is ignored, because the next `saveRun` fails in the same way and reports it.
    if (!this.frozen && !this.outdated) orRefusalMessage(() => this.slot.set_setting(name, value));
  }

  /** Stops all writing. It is called after a crash, when the core's state cannot be trusted. */
  freeze(): void {
    this.frozen = true;
    this.main?.freeze();
  }

  /** Reads the stored run without calling the core. */
  storedRunText(): string | null {
    return unlessBlocked(() => this.storage.getItem(`${this.prefix}:run`)) ?? null;
  }

  /** Renames a save that crashes the core, and puts the previous save in its place. */
  setAside(): void {
    const key = (part: string): string => `${this.prefix}:${part}`;
    const [latest, previous] = [this.storedRunText(), this.storage.getItem(key("previous"))];
    // The previous save is removed first, to make room for the copy.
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
