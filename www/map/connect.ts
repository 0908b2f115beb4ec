import type { Game } from "../controller/game.ts";
import { handleIntent } from "../controller/input/intents.ts";
import { say } from "../page-content.ts";
import { listenToGestures } from "./gestures.ts";
import { type Guides, NO_GUIDES } from "./guides.ts";
import { MapRenderer } from "./renderer.ts";

/** Makes a map that shows `game`, and sends the gestures on it to `game`, until `signal` aborts. */
export function connectMap(game: Game, signal: AbortSignal): MapRenderer {
  const map = new MapRenderer();
  const followContrast = (): void =>
    map.setHighContrast(game.saves.setting("high_contrast") === "yes");
  game.addListener({
    viewReset: (view) => {
      followContrast();
      map.show(view, null);
      map.setGuides(guidesOf(game));
    },
    turnPlayed: (view, events) => map.show(view, events),
    turnReplayed: (view, events) => map.show(view, events),
    interrupted: () => map.finish(),
    changed: () => {
      followContrast();
      map.setGuides(guidesOf(game));
    },
  });
  map.onLost = () => {
    game.isMapLost = true;
    game.showMessage(say("map_lost"));
  };
  map.onRestored = () => {
    game.isMapLost = false;
    game.cancel();
  };
  listenToGestures(map, (intent) => handleIntent(game, intent), signal);
  signal.addEventListener("abort", () => map.dispose());
  return map;
}

function guidesOf({ play, panel, aim, atTitle, runs, replay, crashed }: Game): Guides {
  if (replay) return { ...NO_GUIDES, costs: replay.forecasts.steps };
  const { forecasts } = play;
  const action = play.actionAtHand;
  const lesson = atTitle ? null : runs.tutorial?.lesson;
  const aimed = aim && !crashed && forecasts.isAtRisk ? aim.targets : [];
  return {
    route: play.route,
    targets: aim?.targets ?? [],
    costs: aim ? aimed.flatMap((one) => forecasts.costOf(one.action, one) ?? []) : forecasts.steps,
    confirming: action && "x" in action ? { x: action.x, y: action.y } : null,
    affected: (action && !crashed && forecasts.tryPreview(action)?.affected) || [],
    examined: panel?.type === "examine" ? panel.tile : null,
    lessonTile: aim ? lesson?.target : lesson?.tile,
  };
}
