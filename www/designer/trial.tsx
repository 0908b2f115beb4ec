import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sentenceOf } from "../game/refusal.ts";
import { say, symbol } from "./designer-content.ts";
import type { Desk } from "./desk.ts";
import { Mark } from "./mark.tsx";
import type { Floor } from "./sheet/sheet.ts";

/** A play-test: the real game, over the desk. The browser's Back returns too. */
export function Trial({ desk, floors }: { desk: Desk; floors: Floor[] }): VNode {
  const root = useRef<HTMLDivElement>(null);
  const isLeaving = useRef(false);
  const leave = (): void => {
    // A doubled tap must not go back out of the designer as well.
    if (!isLeaving.current) history.back();
    isLeaving.current = true;
  };

  useEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;
    let fault: string | null = null;
    history.pushState(null, "");
    const end = (): void => {
      desk.play(null);
      desk.tell(fault);
    };
    addEventListener("popstate", end, { signal });
    const way = { label: say("back_to_drawing"), take: leave };
    const mounted = import("./play/host.ts")
      .then(({ hostDungeon }) => root.current && hostDungeon(root.current, floors, way, null))
      .catch((error) => {
        fault = sentenceOf(error);
        leave();
      });
    return () => {
      shown.abort();
      void mounted.then((unmount) => unmount?.());
    };
  }, [desk, floors]);

  return (
    <div class="trial">
      <button type="button" class="way-back" onClick={leave}>
        <Mark outline={symbol("back")} />
        <span>{say("back_to_drawing")}</span>
      </button>
      <div class="arena" ref={root} />
    </div>
  );
}
