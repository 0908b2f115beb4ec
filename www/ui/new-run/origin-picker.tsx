import type { VNode } from "preact";
import type { OriginView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

interface OriginPickerProps {
  origins: OriginView[];
  shown: OriginView | undefined;
  /** Those that have just opened. */
  fresh: OriginView[];
  onPick(id: string): void;
}

/** A row of every origin, and the rule of the one that is picked. A shut one tells its deed. */
export function OriginPicker({ origins, shown, fresh, onPick }: OriginPickerProps): VNode {
  return (
    <div class="origin-picker">
      <div class="origins">
        {origins.map((origin, index) => (
          <button
            type="button"
            key={origin.id}
            data-shut={origin.needs !== null}
            aria-pressed={origin === shown}
            aria-description={origin.needs ? say("origin_shut") : undefined}
            aria-keyshortcuts={`${index + 1}`}
            onClick={() => onPick(origin.id)}
          >
            <Icon figure={origin.figure} />
            {origin.name} {fresh.includes(origin) && <b>{say("origin_new")}</b>}
          </button>
        ))}
      </div>
      {/* All lie in one cell, so that the panel keeps its height and no button moves. */}
      <div class="origin-texts" aria-live="polite">
        {origins.map((origin) => (
          <p key={origin.id} data-shown={origin === shown}>
            <span>{origin.text}</span>
            {origin.needs ? (
              <b>{say("origin_needs", { deed: origin.needs })}</b>
            ) : (
              <small>{origin.kit}</small>
            )}
          </p>
        ))}
      </div>
    </div>
  );
}
