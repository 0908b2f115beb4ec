import type { ComponentChildren, VNode } from "preact";
import type { Figure, WearView } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import { say } from "../page-content.ts";
import { useHold } from "./hold.ts";

interface ToolProps {
  figure: Figure;
  label: string;
  /** What a screen reader says, where the label is not enough. */
  spoken?: string;
  shortcut: string | undefined;
  kind?: "main" | "idle" | "danger" | "burning" | undefined;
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

export function Wear({ wear }: { wear: WearView | null | undefined }): VNode | null {
  if (!wear) return null;
  const label = say("uses_left", { uses: wear.uses, most: wear.max_uses });
  return (
    <span class="wear" data-low={wear.nearly_broken} role="img" aria-label={label}>
      <span style={{ width: `${(100 * wear.uses) / wear.max_uses}%` }} />
    </span>
  );
}
