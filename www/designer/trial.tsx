import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { errorMessage } from "../core/errors.ts";
import { useBack } from "../ui/hooks/use-back.ts";
import { say, symbol } from "./designer-content.ts";
import type { Desk } from "./desk.ts";
import { Mark } from "./mark.tsx";
import { hostDungeon } from "./play/host.ts";
import type { Floor } from "./sheet/sheet.ts";

/** A play-test: the real game, over the desk. The browser's Back returns too. */
export function Trial({ desk, floors }: { desk: Desk; floors: Floor[] }): VNode {
  const root = useRef<HTMLDivElement>(null);
  const leave = (): void => desk.play(null);
  useBack(leave);

  useEffect(() => {
    if (!root.current) return;
    const way = { label: say("back_to_drawing"), go: leave };
    const mounted = hostDungeon(root.current, floors, way, null).catch((error) => {
      leave();
      desk.tell(errorMessage(error));
    });
    return () => void mounted.then((unmount) => unmount?.());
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
