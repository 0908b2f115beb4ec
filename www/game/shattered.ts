import type { ArtifactCard, Figure, Snapshot } from "../core.ts";

/** The Artifact that a `broke` event shows, if it is not gear that broke. */
export function shattered(
  { icon, tint }: Figure,
  before: Snapshot,
  after: Snapshot,
): ArtifactCard | undefined {
  return before.artifacts.find(
    ({ id, figure }) =>
      figure.icon === icon && figure.tint === tint && !after.artifacts.some((one) => one.id === id),
  );
}
