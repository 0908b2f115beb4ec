import { type PastRunView, type ProfileView, type Run, SaveSlot } from "../core.ts";
import { say } from "../page-content.ts";
import { codeOf, sentenceOf } from "./refusal.ts";

type Setting = "link" | "mirrored" | "has_moved" | "mode";

/** The outcome, or the sentence that says why there is none. */
function tried<T>(act: () => T): T | string {
  try {
    return act();
  } catch (error) {
    return sentenceOf(error);
  }
}

/** The save slot, with its failures turned into things to tell the player. It never throws. */
export class Saves {
  /** Why the run is not being saved. */
  trouble: string | null = null;
  /** What was wrong with the save that was found. */
  news: string | null = null;
  /** Another tab has saved since this one did. */
  stale = false;
  private readonly slot: SaveSlot;
  /** Keeps settings for this visit even when storage will not. */
  private readonly settings = new Map<Setting, string>();

  constructor(key: string) {
    this.slot = new SaveSlot(key);
  }

  resume(): Run | undefined {
    try {
      const run = this.slot.resume();
      if (this.slot.fell_back) this.news = say("fell_back");
      return run;
    } catch (error) {
      if (codeOf(error) === "damaged_save") this.news = sentenceOf(error);
      else this.trouble = sentenceOf(error);
      return undefined;
    }
  }

  store(run: Run): void {
    try {
      this.slot.store(run);
      this.trouble = null;
    } catch (error) {
      if (codeOf(error) === "stale_save") this.stale = true;
      else this.trouble = sentenceOf(error);
    }
  }

  records(): ReturnType<SaveSlot["records"]> {
    return this.slot.records();
  }

  history(): PastRunView[] | string {
    return tried(() => this.slot.history());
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
      this.news = null;
      return null;
    });
  }

  rename(old: string, name: string): string | null {
    return tried(() => this.slot.rename_profile(old, name)) ?? null;
  }

  remove(name: string): string | null {
    return tried(() => this.slot.remove_profile(name)) ?? null;
  }

  setting(name: Setting): string {
    if (!this.settings.has(name)) this.settings.set(name, this.slot.setting(name) ?? "");
    return this.settings.get(name) ?? "";
  }

  set(name: Setting, value: string): void {
    if (this.setting(name) === value) return;
    this.settings.set(name, value);
    try {
      this.slot.set_setting(name, value);
    } catch {
      // The next `store` fails the same way, and that is where the player is told.
    }
  }

  free(): void {
    this.slot.free();
  }
}

/** Some browsers ask the player, so this is for when there is a run worth keeping. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => false);
}
