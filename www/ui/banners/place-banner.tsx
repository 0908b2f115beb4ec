import type { VNode } from "preact";
import type { Snapshot } from "../../core/api.ts";
import { say } from "../../page-content.ts";

/** Shows the name of a cave, a waystation or a set piece as the player enters it. */
export function PlaceBanner({ view, room }: { view: Snapshot; room: string | null }): VNode {
  const heading = view.place.waystation ? say("waystation") : say("depth", { depth: view.depth });
  return (
    <div class="place-banner" data-safe={view.place.waystation !== null} aria-hidden="true">
      <p>{room ? view.place.name : heading}</p>
      <strong>{room ?? view.place.name}</strong>
    </div>
  );
}
