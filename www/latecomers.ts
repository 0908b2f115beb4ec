import type { VNode } from "preact";
import { lazyImport } from "./browser/lazy-import.ts";
import { fetchOutlines } from "./figures/outlines.ts";
import type { Game } from "./game/game.ts";

const loadPanels = lazyImport(() => import("./panels/current-panel.tsx"));

/** What the first move does not need: the panels, and most of the figures. */
export class Latecomers {
  currentPanel: ((game: Game) => VNode | null) | null = null;
  /** The panels were asked for, and did not come. */
  lost = false;
  onArrival: () => void = () => {};
  private panels: Promise<void> | null = null;
  private figures: Promise<void> | null = null;

  isAwaitedBy(game: Game): boolean {
    return !this.currentPanel && wantsPanel(game);
  }

  /** Never fails: what does not come is asked for again by the next call. */
  fetchPanels(): Promise<void> {
    this.panels ??= loadPanels().then(
      ({ currentPanel }) => {
        this.currentPanel = currentPanel;
        this.lost = false;
        this.onArrival();
      },
      () => {
        this.panels = null;
        this.lost = true;
        this.onArrival();
      },
    );
    return this.panels;
  }

  fetchFigures(): Promise<void> {
    this.figures ??= fetchOutlines().then(
      () => this.onArrival(),
      () => {
        this.figures = null;
      },
    );
    return this.figures;
  }
}

/** Whether `currentPanel` would have something to show. */
function wantsPanel({ panel, saves, transcript, view }: Game): boolean {
  const isCalledFor = view.ending || view.hooked || view.talk || view.phase === "choosing";
  return Boolean(panel || saves.stale || (isCalledFor && !transcript));
}
