import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { Action } from "../../core/api.ts";
import { HarmBadge, harmText } from "./harm-badge.tsx";
import { IGNORE_TAPS_MS } from "./panel.tsx";

interface ActionButtonProps {
  game: Game;
  action: Action;
  primary?: boolean;
  /** The action would be refused. The button is dimmed, and pressing it shows the reason. */
  idle?: boolean;
  /**
   * The button stays after the action, so it briefly ignores taps to stop a double tap paying
   * twice.
   */
  repeats?: boolean;
  ariaLabel?: string;
  shortcut?: string;
  onDone?(): void;
  children: ComponentChildren;
}

/** A panel's button for an action. It shows the harm, and turns red while it waits for a second tap. */
export function ActionButton({
  game,
  action,
  primary,
  idle,
  repeats,
  ariaLabel,
  shortcut,
  onDone,
  children,
}: ActionButtonProps): VNode {
  const [ignoresTaps, setIgnoresTaps] = useState(false);
  const harm = (!idle && game.play.harmOf(action)) || null;
  const press = (): void => {
    if (!game.attempt(action)) return;
    onDone?.();
    if (!repeats) return;
    setIgnoresTaps(true);
    setTimeout(() => setIgnoresTaps(false), 2 * IGNORE_TAPS_MS);
  };
  return (
    <button
      type="button"
      class={
        game.play.awaitsConfirm(action) ? "danger" : idle ? "idle" : primary ? "primary" : undefined
      }
      aria-label={ariaLabel}
      aria-description={harmText(harm)}
      aria-keyshortcuts={shortcut}
      data-deaf={ignoresTaps}
      onClick={press}
    >
      {children}
      <HarmBadge harm={harm} />
    </button>
  );
}
