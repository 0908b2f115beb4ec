// Describes the HUD's buttons as data. The bar, the corner and the keyboard all work from these.

import type { ComponentChildren } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Action, Figure } from "../../core/api.ts";
import { say } from "../../page-content.ts";

/** Something that the player can press, whether or not it has a button on the screen just now. */
export interface Control {
  figure: Figure;
  label: string;
  /** What a screen reader says, where the label is not enough. */
  ariaLabel?: string;
  /** Its keys, written as for `aria-keyshortcuts`. */
  shortcut: string | undefined;
  kind?: "main" | "primary" | "idle" | "danger" | "burning" | "charged" | undefined;
  pressed?: boolean;
  /** A double tap presses it only once. */
  once?: boolean;
  /** The health that it would cost. At 0 it is marked as an escape from the coming blows. */
  harm?: number | null;
  /** Small numbers and bars that lie over the button. */
  badges?: ComponentChildren;
  onPress(): void;
  onLongPress?: (() => void) | undefined;
}

/** Something that can be done just now and has no cell in the bar. The corner's button shows these. */
export interface Offer extends Control {
  /** What a press in the list of offers does, if that is one action. */
  action?: Action;
  text?: string;
  /** It can also be reached by a tap on the map or through a panel, so it can give way to another. */
  isElsewhere?: boolean;
  /** Its label names a thing, and needs a wider button. */
  isWide?: boolean;
}

/** The parts of a control that does one action: it shows the harm, and reddens for a second tap. */
export function doing(
  game: Game,
  action: Action,
  kind?: Control["kind"],
): Pick<Offer, "action" | "kind" | "harm" | "onPress"> {
  const { play } = game;
  return {
    action,
    kind: play.awaitsConfirm(action) && !play.pendingConfirm?.wins ? "danger" : kind,
    harm: play.forecasts.harmOf(action) || null,
    onPress: () => void game.attempt(action),
  };
}

/** Like `doing`, for an action that cannot soon be repeated. The first tap only says what it does. */
export function readingFirst(
  game: Game,
  action: Action,
  told: { name: string; text: string },
  kind?: Control["kind"],
): Pick<Offer, "action" | "kind" | "harm" | "onPress" | "pressed" | "text"> {
  const description = say("read_first", told);
  const isRead = game.play.message === description;
  return {
    ...doing(game, action, kind),
    text: told.text,
    pressed: isRead,
    onPress: () => {
      if (isRead || game.play.awaitsConfirm(action)) return void game.attempt(action);
      game.play.described = { action, message: description };
      game.showMessage(description);
    },
  };
}
