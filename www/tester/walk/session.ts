import { STEP_MS } from "../../controller/timing.ts";
import { errorCode, errorMessage } from "../../core/errors.ts";
import { MapRenderer } from "../../map/renderer.ts";
import { type Action, type Chart, type Run, type Snapshot, snapshot, step, tour } from "../core.ts";
import { nodeUnderfoot } from "../diagram/progress.ts";
import type { MazeOptions } from "../options.tsx";

/** A walk through the tester's cave, which uses the game's own rules and renderer. */
export class WalkSession {
  readonly renderer = new MapRenderer();
  /** The indexes of the nodes walked so far. */
  readonly visited = new Set([""]);
  view: Snapshot;
  message = "Tap a place to walk there, or swipe to take one step.";
  won = false;
  private readonly run: Run;
  private nextStep: ReturnType<typeof setTimeout> | undefined;

  constructor(
    { seed, rooms }: MazeOptions,
    private readonly chart: Chart,
    private readonly onChange: () => void,
  ) {
    this.run = tour(seed, rooms);
    this.view = snapshot(this.run);
    this.renderer.show(this.view, null);
  }

  /** Stops any travel under way, and starts on `action`. */
  act(action: Action): void {
    clearTimeout(this.nextStep);
    if (this.won) return;
    try {
      this.advance(action);
    } catch (error) {
      if (errorCode(error) === null) throw error;
      this.message = errorMessage(error);
    }
    this.onChange();
  }

  /** Stops any travel under way, so that the walk is found where it was left. */
  pause(): void {
    clearTimeout(this.nextStep);
    this.renderer.finish();
  }

  end(): void {
    this.pause();
    this.renderer.dispose();
    this.run.free();
  }

  private advance(action: Action): void {
    const events = step(this.run, action);
    this.view = snapshot(this.run);
    this.renderer.show(this.view, events);
    const { x, y } = this.view.player;
    this.visited.add(nodeUnderfoot(this.chart, this.view)?.index ?? "");
    this.won = this.chart.goal_room.some((tile) => tile.x === x && tile.y === y);
    const lines = events.flatMap((event) => (event.type === "said" ? [event.line.text] : []));
    if (lines.length > 0) this.message = lines.join(" ");
    if (events.some((event) => event.type === "progress" && event.go_on)) {
      this.nextStep = setTimeout(() => this.act(action), STEP_MS);
    }
  }
}
