import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { figure, say } from "../../page-content.ts";
import { BarButton } from "../widgets/bar-button.tsx";

/** A waystation is wider than the screen, so everyone in it has a button that walks to them. */
export function PeopleButtons({ game }: { game: Game }): VNode | null {
  const { place, things } = game.view;
  if (!place.waystation || place.indoors) return null;
  const people = things.filter(({ kind }) => kind === "person");
  const recruits = things.filter(({ kind }) => kind === "recruit").length;
  return (
    <div class="row people-buttons">
      {people
        .toSorted((a, b) => b.name.localeCompare(a.name))
        .map(({ name, figure, x, y }, index) => (
          <BarButton
            key={name}
            figure={figure}
            label={name}
            ariaLabel={say("talk_to", { name })}
            shortcut={`${index + 1}`}
            onPress={() => game.attempt({ type: "travel", x, y })}
          />
        ))}
      {recruits > 0 && (
        <BarButton
          figure={figure("hire")}
          label={say("for_hire")}
          ariaLabel={say("for_hire")}
          shortcut={`${people.length + 1}`}
          onPress={() => game.openPanel({ type: "recruits" })}
        >
          <span class="cost ready">{recruits}</span>
        </BarButton>
      )}
    </div>
  );
}
