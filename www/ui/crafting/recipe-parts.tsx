import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { PartView, RecipeView } from "../../core/api.ts";
import { itemsBySlot } from "../../core/snapshot.ts";
import { say } from "../../page-content.ts";
import { PropertyNames } from "../gathering/properties.tsx";
import { Icon } from "../widgets/icon.tsx";

interface PartsProps {
  game: Game;
  recipe: RecipeView;
  onChange(recipe: RecipeView): void;
}

/** Shows the materials that could fill each part of a recipe, or where to find one. */
export function Parts({ game, recipe, onChange }: PartsProps): VNode {
  const option = (index: number, slot: number): VNode | null => {
    const item = itemsBySlot(game.view.pack)[slot];
    if (!item) return null;
    return (
      <button
        type="button"
        key={slot}
        aria-pressed={slot === recipe.parts[index]?.chosen}
        // The core fills parts in order.
        disabled={recipe.parts.slice(0, index).some(({ chosen }) => chosen === null)}
        onClick={() => onChange(withMaterial(game, recipe, index, slot))}
      >
        <Icon figure={item.figure} />
        <span>
          {item.name}
          <small>
            {say("in_stock", { count: item.count })}.{" "}
            {item.hardness !== null && say("hardness", { hardness: item.hardness })}{" "}
            <PropertyNames properties={item.properties} />
          </small>
        </span>
      </button>
    );
  };
  return (
    <>
      {recipe.parts.map((part, index) => (
        <fieldset key={index} class="part" aria-label={partName(part)}>
          <span>{partName(part)}</span>
          <div>
            {distinctOptions(game, part).map((slot) => option(index, slot))}
            {isMissing(part) && (
              <small class="unmet">
                <Icon figure={part.figure} />
                {part.text}
              </small>
            )}
          </div>
        </fieldset>
      ))}
    </>
  );
}

/** Two stacks of the same material count as one choice. */
function distinctOptions({ view }: Game, { options, chosen }: PartView): number[] {
  const names = options.map((slot) => itemsBySlot(view.pack)[slot]?.name);
  const chosenName = names[options.indexOf(chosen ?? -1)];
  return options.filter((slot, index) =>
    names[index] === chosenName ? slot === chosen : names.indexOf(names[index]) === index,
  );
}

/** Names the materials that are chosen for a recipe now, each once. */
export function chosenNames({ view }: Game, { parts }: RecipeView): string {
  const items = itemsBySlot(view.pack);
  const totals = new Map<string, number>();
  for (const { chosen, name, count } of parts) {
    const material = items[chosen ?? -1]?.name ?? name;
    totals.set(material, (totals.get(material) ?? 0) + count);
  }
  return [...totals].map(([name, count]) => partName({ name, count })).join(", ");
}

export function isMissing({ options }: PartView): boolean {
  return options.length === 0;
}

export function partName({ name, count }: Pick<PartView, "name" | "count">): string {
  return count > 1 ? say("counted", { name, count }) : name;
}

/** Chooses a material for one part. Later parts keep theirs if the core still offers them. */
function withMaterial(game: Game, recipe: RecipeView, index: number, slot: number): RecipeView {
  const wanted = recipe.parts.map(({ chosen }, part) => (part === index ? slot : chosen));
  const slots: number[] = [];
  const ask = (): RecipeView => game.play.query({ type: "recipe", id: recipe.id, slots }).recipe;
  for (const [part, wish] of wanted.entries()) {
    const options = ask().parts[part]?.options ?? [];
    const next = options.find((one) => one === wish) ?? options[0];
    if (next === undefined) break;
    slots.push(next);
  }
  return ask();
}
