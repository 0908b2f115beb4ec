import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { OriginView } from "../../core/api.ts";

/** Describes the origin with this id, which by default is the current run's. */
export function useOrigin({ play, view }: Game, wanted = view.origin): OriginView | undefined {
  return useMemo(
    () => play.query({ type: "origins" }).origins.find(({ id }) => id === wanted),
    [play, wanted],
  );
}
