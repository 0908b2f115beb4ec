import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Action, Figure, WearView } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { figure, say } from "../page-content.ts";
import { useHold } from "./hold.ts";

interface ToolProps {
  figure: Figure;
  label: string;
  /** What a screen reader says, where the label is not enough. */
  spoken?: string;
  shortcut: string | undefined;
  kind?: "main" | "idle" | "danger" | "burning" | "failing" | "charged" | undefined;
  pressed?: boolean;
  onPress(): void;
  onHold?(): void;
  children?: ComponentChildren;
}

/** A button of the bar. */
export function Tool(props: ToolProps): VNode {
  const hold = useHold(props.onHold);
  return (
    <button
      type="button"
      class={`tool ${props.kind ?? ""}`}
      aria-label={props.spoken}
      aria-keyshortcuts={props.shortcut}
      aria-pressed={props.pressed}
      onMouseDown={keepFocus}
      onClick={props.onPress}
      {...hold}
    >
      <Icon figure={props.figure} />
      <span class="label">{props.label}</span>
      {props.children}
    </button>
  );
}

/** A clicked button that took the focus would take the space bar with it. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function Cost({ stamina }: { stamina: string }): VNode {
  return (
    <span class="cost">
      <Icon figure={figure("stamina")} />
      {stamina}
    </span>
  );
}

/** The health that a turn spent on `action` would cost, while a blow is on its way. */
export function Harm({ game, action }: { game: Game; action: Action }): VNode | null {
  const { view, play } = game;
  const harm = useMemo(
    () =>
      view.phase === "playing" && view.player.incoming > 0 && !view.player.asleep
        ? play.ask({ type: "preview", action }).harm
        : 0,
    [view],
  );
  return harm > 0 ? <span class="harm">−{harm}</span> : null;
}

export function Wear({ wear }: { wear: WearView | null | undefined }): VNode | null {
  if (!wear) return null;
  const label = say("uses_left", { uses: wear.uses, most: wear.max_uses });
  return (
    <span class="wear" data-low={wear.nearly_broken} role="img" aria-label={label}>
      <span style={{ width: `${(100 * wear.uses) / wear.max_uses}%` }} />
    </span>
  );
}
