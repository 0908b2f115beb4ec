import type { VNode } from "preact";
import type { ThemeView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** A theme, and how far its set has come. With `isOffered`, it counts the card that it is on. */
export function ThemeTag({ theme, isOffered }: { theme: ThemeView; isOffered?: boolean }): VNode {
  const { name, figure, needed } = theme;
  const count = theme.count + (isOffered ? 1 : 0);
  return (
    <span
      class="theme"
      style={{ "--tint": figure.tint }}
      data-suits={isOffered && theme.count > 0}
      data-full={count >= needed}
    >
      <Icon figure={{ ...figure, tint: "currentcolor" }} />
      <span class="theme-name">{name}</span>{" "}
      {say("set_progress", { count: Math.min(count, needed), needed })}
    </span>
  );
}
