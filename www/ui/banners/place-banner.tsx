import type { VNode } from "preact";
import type { Snapshot } from "../../core/api.ts";
import { say } from "../../page-content.ts";

/** Shows the name of a cave or waystation as the player enters it. */
export function PlaceBanner({ view }: { view: Snapshot }): VNode {
  return (
    <div class="place-banner" data-safe={view.place.waystation !== null} aria-hidden="true">
      <p>{view.place.waystation ? say("waystation") : say("depth", { depth: view.depth })}</p>
      <strong>{view.place.name}</strong>
    </div>
  );
}
