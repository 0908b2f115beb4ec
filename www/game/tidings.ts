import type { Figure, GameEvent, Snapshot } from "../core.ts";
import { say } from "../page-content.ts";

/** News big enough for a banner. */
export interface Tiding {
  figure: Figure;
  heading: string;
  name: string;
  text: string | null;
}

export function tidingsOf(events: GameEvent[], view: Snapshot): Tiding[] {
  return events.flatMap((event, index): Tiding[] => {
    if (event.type === "learnt") return [{ ...event, heading: say("learnt") }];
    if (event.type === "confirmed") return [{ ...event, heading: say("confirmed") }];
    if (event.type !== "phase_began") return [];
    const guardian = view.creatures.find(({ id }) => id === event.who);
    if (!guardian) return [];
    // The phase's own sentence comes next.
    const next = events[index + 1];
    const text = next?.type === "said" ? next.line.text : null;
    return [{ figure: guardian.figure, heading: say("phase_began"), name: guardian.name, text }];
  });
}
