import type { GameEvent, Snapshot } from "../../core/api.ts";
import { isUsable, offered } from "../../core/snapshot.ts";
import type { Saves } from "../saves/saves.ts";

/** By this turn the ground that has been seen no longer fits the screen. */
const MAP_TURN = 40;
/** By this turn there are loose ends to look up, and things in the pack however little was found. */
const JOURNAL_TURN = 80;
const EVERY_BUTTON = "all";

type Trigger = (view: Snapshot, events: GameEvent[]) => unknown;

/** Says when each of the HUD's buttons first has a use. A move's is when it can first be made. */
const FIRST_USE: Record<string, Trigger> = {
  log: () => true,
  character: () => true,
  rest: ({ player }) => player.hunted,
  eat: ({ player, pack }) => player.health < player.max_health && pack.meals > 0,
  pack: ({ turn, pack, artifacts }, events) =>
    events.some(({ type }) => type === "took" || type === "mined") ||
    pack.underfoot ||
    artifacts.length > 0 ||
    turn >= JOURNAL_TURN,
  power: ({ creatures, player }) => creatures.length > 0 || player.hunted,
  craft: (view) => offered(view, "craft"),
  map: ({ turn }) => turn >= MAP_TURN,
  journal: ({ turn }) => turn >= JOURNAL_TURN,
};

/**
 * Keeps the buttons that a newcomer has no use for yet off the screen. Once a button has arrived
 * it stays for that profile, and whoever is past the first cave has them all. Keys always work.
 */
export class KnownButtons {
  private known: string[] = [];
  private isTutorial = false;

  constructor(private readonly saves: Saves) {}

  has(name: string): boolean {
    // Without the tutorial, nothing else would show that a turn can be passed.
    if (name === "rest" && !this.isTutorial) return true;
    return this.known.includes(name) || this.known.includes(EVERY_BUTTON);
  }

  /** Whether this profile has yet to take a turn. */
  get isFirstScreen(): boolean {
    return this.known.length === 0;
  }

  /** Whether the bar needs room for its upper row. */
  get hasUpperRow(): boolean {
    return (
      this.has("craft") || this.has("map") || this.known.some((one) => one.startsWith("move:"))
    );
  }

  /** Reads the profile's buttons for a run that has just been opened. It writes nothing. */
  open(view: Snapshot, isTutorial: boolean): void {
    const { saves } = this;
    this.isTutorial = isTutorial;
    this.known = saves.setting("buttons").split(" ").filter(Boolean);
    // A profile from before buttons were remembered has only its records to go by.
    if (this.known.length === 0 && saves.records().runs > 1) {
      this.known = [EVERY_BUTTON];
    }
    if (view.turn > 0) this.add(view, []);
  }

  afterTurn(view: Snapshot, events: GameEvent[]): void {
    this.add(view, events);
    this.saves.setSetting("buttons", this.known.join(" "));
  }

  private add(view: Snapshot, events: GameEvent[]): void {
    if (view.depth > 1) this.known = [EVERY_BUTTON];
    if (this.known.includes(EVERY_BUTTON)) return;
    const due = Object.keys(FIRST_USE).filter((name) => FIRST_USE[name]?.(view, events));
    const moves = [
      ...view.moves.filter(
        (move) => isUsable(move) && (move.place !== null || move.id === "throw"),
      ),
      ...events.filter((event) => event.type === "learnt"),
    ];
    this.known = [...new Set([...this.known, ...due, ...moves.map(({ id }) => `move:${id}`)])];
  }
}
