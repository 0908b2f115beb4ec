import type { ComponentChildren, VNode } from "preact";
import { isSecondTap } from "../../browser/double-tap.ts";
import { keepFocus } from "../../browser/focus.ts";
import type { Figure } from "../../core/api.ts";
import { useLongPress } from "../hooks/use-long-press.ts";
import { useStableCallback } from "../hooks/use-stable-callback.ts";
import { Icon } from "./icon.tsx";
import { memoByValue } from "./memo-by-value.ts";

interface BarButtonProps {
  figure: Figure;
  label: string;
  /** What a screen reader says, where the label is not enough. */
  ariaLabel?: string;
  shortcut: string | undefined;
  kind?: "main" | "idle" | "danger" | "burning" | "failing" | "charged" | undefined;
  pressed?: boolean;
  /** A double tap presses it only once. */
  once?: boolean;
  onPress(): void;
  onLongPress?: (() => void) | undefined;
  children?: ComponentChildren;
}

/**
 * A button with an icon and a label, for the bar or the map's corner. Most turns change few
 * buttons, so one renders again only if it would look different.
 */
export function BarButton(props: BarButtonProps): VNode {
  const onPress = useStableCallback(props.onPress);
  const onLongPress = useStableCallback(props.onLongPress);
  return (
    <MemoisedButton {...props} onPress={onPress} onLongPress={props.onLongPress && onLongPress} />
  );
}

const MemoisedButton = memoByValue((props: BarButtonProps): VNode => {
  const longPress = useLongPress(props.onLongPress);
  return (
    <button
      type="button"
      class={`bar-button ${props.kind ?? ""}`}
      aria-label={props.ariaLabel}
      aria-keyshortcuts={props.shortcut}
      aria-pressed={props.pressed}
      onMouseDown={keepFocus}
      onClick={(event) => (isSecondTap(event) && props.once) || props.onPress()}
      {...longPress}
    >
      <Icon figure={props.figure} />
      <span class="label">{props.label}</span>
      {props.children}
    </button>
  );
});
