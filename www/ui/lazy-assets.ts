import type { VNode } from "preact";
import { lazyImport } from "../browser/lazy-import.ts";
import type { Game } from "../controller/game.ts";
import { fetchOutlines } from "../map/figures/outlines.ts";

const loadPanels = lazyImport(() => import("./current-panel.tsx"));

/** Fetches what the first move does not need: the panels, and most of the figures. */
export class LazyAssets {
  currentPanel: ((game: Game) => VNode | null) | null = null;
  /** The last attempt to fetch the panels failed. */
  panelsFailed = false;
  figuresLoaded = false;
  onLoaded: () => void = () => {};
  private panels: Promise<void> | null = null;
  private figures: Promise<void> | null = null;

  isPanelPending(game: Game): boolean {
    return !this.currentPanel && wantsPanel(game);
  }

  /** Never rejects. After a failure, the next call tries again. */
  fetchPanels(): Promise<void> {
    this.panels ??= loadPanels().then(
      ({ currentPanel }) => {
        this.currentPanel = currentPanel;
        this.panelsFailed = false;
        this.onLoaded();
      },
      () => {
        this.panels = null;
        this.panelsFailed = true;
        this.onLoaded();
      },
    );
    return this.panels;
  }

  fetchFigures(): Promise<void> {
    this.figures ??= fetchOutlines().then(
      () => {
        this.figuresLoaded = true;
        this.onLoaded();
      },
      () => {
        this.figures = null;
      },
    );
    return this.figures;
  }
}

/** Whether `currentPanel` would have something to show. */
function wantsPanel({ panel, saves, transcript, view }: Game): boolean {
  const phaseHasPanel = view.ending || view.hooked || view.talk || view.home;
  return Boolean(panel || saves.stale || (phaseHasPanel && !transcript));
}
