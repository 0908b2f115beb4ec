// Shows the properties of minerals and fish.

import type { VNode } from "preact";
import type { Meaning, PropertyView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

function Name({ meaning }: { meaning: Meaning }): VNode {
  return (
    <span class="property" data-nature={meaning.nature}>
      <Icon figure={meaning.figure} />
      {meaning.name}
    </span>
  );
}

/** Names each property that the player has confirmed. */
export function PropertyNames({ properties }: { properties: PropertyView[] }): VNode {
  return (
    <>{properties.map(({ meaning }) => meaning && <Name key={meaning.name} meaning={meaning} />)}</>
  );
}

/** Shows each cue beside its meaning, which is how a player learns to read the next one. */
export function Properties({ properties }: { properties: PropertyView[] }): VNode {
  return (
    <>
      {properties.map(({ cue, meaning }) => (
        <small key={cue ?? meaning?.name} class="meaning">
          {meaning ? <Name meaning={meaning} /> : <span class="property">{say("untried")}</span>}
          {cue && <i class="flavor">{say("cue", { cue })} </i>}
          {meaning && <span class="effects">{meaning.effects.join("; ")}.</span>}
        </small>
      ))}
    </>
  );
}
