import type { VNode } from "preact";
import type { ItemView, Meaning, PropertyView } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import { say } from "../page-content.ts";
import { Plate } from "./entries.tsx";

function Name({ meaning }: { meaning: Meaning }): VNode {
  return (
    <span class="property" data-nature={meaning.nature}>
      <Icon figure={meaning.figure} />
      {meaning.name}
    </span>
  );
}

/** The confirmed ones, in a word each. */
export function PropertyNames({ properties }: { properties: PropertyView[] }): VNode {
  return (
    <>{properties.map(({ meaning }) => meaning && <Name key={meaning.name} meaning={meaning} />)}</>
  );
}

/** Each cue beside its meaning, which is how a player learns to read the next one. */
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

/** All that is known of an item. Its cues come as prose until one of them has a meaning. */
export function ItemFacts({ item }: { item: ItemView }): VNode {
  const isRead = item.properties.some(({ meaning }) => meaning);
  return (
    <>
      <small>{item.text}</small>
      {isRead ? (
        <Properties properties={item.properties} />
      ) : (
        item.flavor && (
          <span>
            <i class="flavor">{item.flavor}</i> <small>{say("untried_hint")}</small>
          </span>
        )
      )}
    </>
  );
}

export function ItemPlate({ item }: { item: ItemView }): VNode {
  return (
    <Plate figure={item.figure} name={countedName(item)}>
      <span>{item.summary}</span>
      {item.wear?.nearly_broken && <span class="lacking">{say("nearly_broken")}</span>}
      <ItemFacts item={item} />
    </Plate>
  );
}

export function countedName({ name, count }: ItemView): string {
  return count > 1 ? say("counted", { name, count }) : name;
}
