// Decides which events of a turn get a banner, and what each banner says.

import type { Figure, GameEvent, Snapshot } from "../../core/api.ts";
import { say } from "../../page-content.ts";

/** The contents of one banner. `ui/banners/event-banner.tsx` draws it. */
export interface Banner {
  figure: Figure;
  heading: string;
  name: string;
  text: string | null;
  isBad?: boolean;
  /** It tells of something that outlasts the run, and is drawn to stand out. */
  isGrand?: boolean;
}

export function bannersFor(events: GameEvent[], before: Snapshot, view: Snapshot): Banner[] {
  const besieged = events.some(({ type }) => type === "besieged");
  return events.flatMap((event, index): Banner[] => {
    switch (event.type) {
      case "learnt":
      case "confirmed":
      case "pack_grew":
      case "blessed":
      case "set_completed":
        return [{ ...event, heading: say(event.type) }];
      case "feat_done": {
        const feat = { ...event, heading: say("feat_done") };
        if (event.opens === null) return [feat];
        const [name, text] = [event.opens, say("opened_by", { feat: event.name })];
        return [{ ...feat, heading: say("origin_opened"), name, text, isGrand: true }];
      }
      case "camp":
        return [
          {
            ...event,
            heading: event.cleared ? say("camp_cleared") : say("camp_found"),
            text: null,
          },
        ];
      case "hired":
        return [{ ...event, heading: say("hired"), text: say("hired_hint") }];
      case "lost":
        return [{ ...event, heading: say("companion_lost"), text: null, isBad: true }];
      case "cursed":
        return [{ ...event, heading: say("cursed"), isBad: true }];
      case "curse_lifted":
        return [{ ...event, heading: say("curse_lifted"), text: null }];
      case "broke": {
        const card = before.artifacts.find(({ id }) => id === event.artifact);
        // On the map an animation shows the break, and a banner would hide it.
        if (!card || !view.home) return [];
        return [{ ...card, heading: say("broken"), text: say("gems_out", { gems: card.gems }) }];
      }
      case "died": {
        const guardian = before.creatures.find(({ id, guardian }) => guardian && id === event.who);
        if (!guardian) return [];
        const { figure, name } = guardian;
        return [{ figure, name, heading: say("guardian_slain"), text: null }];
      }
      case "besieged":
      case "phase_began": {
        const guardian = view.creatures.find(({ id }) => id === event.who);
        if (!guardian || (besieged && event.type === "phase_began")) return [];
        // The core follows this event with a log line that describes the phase.
        const next = events[index + 1];
        const text = besieged ? say("siege_hint") : next?.type === "said" ? next.line.text : null;
        return [{ figure: guardian.figure, heading: say(event.type), name: guardian.name, text }];
      }
      default:
        return [];
    }
  });
}
