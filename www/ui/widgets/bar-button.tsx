import type { VNode } from "preact";
import { isSecondTap } from "../../browser/double-tap.ts";
import { keepFocus } from "../../browser/focus.ts";
import { useLongPress } from "../hooks/use-long-press.ts";
import { useStableCallback } from "../hooks/use-stable-callback.ts";
import type { Control } from "./control.ts";
import { HarmBadge, harmText } from "./harm-badge.tsx";
import { Icon } from "./icon.tsx";
import { memoByValue } from "./memo-by-value.ts";

interface BarButtonProps extends Control {
  /** The CSS classes that put the button in its place. */
  place: string;
}

/**
 * A button with an icon and a label, for the bar or the corner. Most turns change few buttons, so
 * one renders again only if it would look different.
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
      class={`bar-button ${props.place} ${props.kind ?? ""}`}
      aria-label={props.ariaLabel}
      aria-description={harmText(props.harm)}
      aria-keyshortcuts={props.shortcut}
      aria-pressed={props.pressed}
      onMouseDown={keepFocus}
      onClick={(event) => (isSecondTap(event) && props.once) || props.onPress()}
      {...longPress}
    >
      <Icon figure={props.figure} />
      <span class="label">{props.label}</span>
      {props.badges}
      <HarmBadge harm={props.harm} />
    </button>
  );
});
