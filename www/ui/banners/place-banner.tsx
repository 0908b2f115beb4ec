import type { VNode } from "preact";
import type { Snapshot } from "../../core/api.ts";
import { shortProgress } from "../../core/snapshot.ts";
import { say } from "../../page-content.ts";

/** Shows the name of a cave, a waystation or a set piece as the player enters it. */
export function PlaceBanner({ view, room }: { view: Snapshot; room: string | null }): VNode {
  const { waystation, destination, name } = view.place;
  const progress = shortProgress(view);
  const depth = progress ? say("cave", progress) : say("depth", { depth: view.depth });
  const heading = waystation ? say("waystation") : depth;
  return (
    <div class="place-banner" data-safe={waystation !== null} aria-hidden="true">
      <p>{room ? name : heading}</p>
      <strong>{room ?? destination?.name ?? name}</strong>
    </div>
  );
}
