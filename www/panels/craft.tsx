import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ItemRole, RecipeView } from "../core.ts";
import { reveal } from "../game/focus.ts";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Plate } from "./entries.tsx";
import { chosenNames, isMissing, Parts, stuffName } from "./parts.tsx";
import { countedName, ItemFacts } from "./properties.tsx";
import { Deed, Sheet } from "./sheet.tsx";
import { Tab } from "./tab.tsx";

const SHELVES = ["all", "tools", "weapons", "armour", "food"] as const;
type Shelf = (typeof SHELVES)[number];
const SHELF_OF: Partial<Record<ItemRole, Shelf>> = {
  weapon: "weapons",
  thrown: "weapons",
  snare: "weapons",
  shield: "armour",
  armour: "armour",
  food: "food",
  draught: "food",
};

/** A recipe opens in place, or is made at once of the suggested parts. `role` opens the first of that role. */
export function Craft({ game, role }: { game: Game; role: ItemRole | null }): VNode {
  const { recipes } = useMemo(() => game.play.ask({ type: "recipes" }), [game.view]);
  const [open, setOpen] = useState(recipes.find(({ result }) => result.role === role) ?? null);
  const [shelf, setShelf] = useState<Shelf>("all");
  const opened = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(opened.current), [open?.id]);
  const show = (recipe: RecipeView | null): void => {
    setOpen(recipe);
    game.cancel();
  };

  const row = (listed: RecipeView): VNode => {
    const isOpen = listed.id === open?.id;
    const recipe = isOpen ? open : listed;
    const { result, parts } = recipe;
    const missing = parts.filter(isMissing).map(stuffName).join(", ");
    return (
      <div key={recipe.id} class="recipe" data-ready={isReady(recipe)} ref={isOpen ? opened : null}>
        <button type="button" aria-expanded={isOpen} onClick={() => show(isOpen ? null : listed)}>
          <Plate figure={result.figure} name={countedName(result)}>
            {isReady(recipe) ? (
              <>
                <small>{result.summary}</small>
                {!isOpen && (
                  <small class="takes">{say("takes", { parts: chosenNames(game, recipe) })}</small>
                )}
              </>
            ) : (
              <small class="lacking">{say("needs", { parts: missing })}</small>
            )}
          </Plate>
        </button>
        {!isOpen && recipe.craft && (
          <Deed
            game={game}
            action={recipe.craft.action}
            spoken={say("make_at_once", { name: result.name })}
            onDone={() => game.open(null)}
          >
            {say("make")}
          </Deed>
        )}
        {isOpen && (
          <div class="bench">
            <ItemFacts item={result} />
            <Parts game={game} recipe={recipe} onChange={show} />
          </div>
        )}
      </div>
    );
  };
  const byRole = (some: RecipeView[]): VNode[] =>
    [...new Set(some.map(({ result }) => result.role))].flatMap((role) => [
      <h4 key={`${role}s`}>{say(`role_${role}`)}</h4>,
      ...some.filter(({ result }) => result.role === role).map(row),
    ]);

  const shelved = recipes.filter(
    ({ result }) => shelf === "all" || shelf === (SHELF_OF[result.role] ?? "tools"),
  );
  const [ready, rest] = [shelved.filter(isReady), shelved.filter((one) => !isReady(one))];
  const tabs = (
    <div class="tabs" role="tablist">
      {SHELVES.map((to, index) => (
        <Tab
          key={to}
          selected={to === shelf}
          shortcut={`${index + 1}`}
          onPick={() => {
            setShelf(to);
            show(null);
          }}
        >
          {say(`shelf_${to}`)}
        </Tab>
      ))}
    </div>
  );
  const footer = open?.craft ? (
    <Deed
      game={game}
      action={open.craft.action}
      shortcut="G"
      primary
      onDone={() => game.open(null)}
    >
      {open.craft.label}
    </Deed>
  ) : (
    <p class="quiet">{open?.obstacle ?? say("craft_hint")}</p>
  );
  return (
    <Sheet
      game={game}
      title={say("crafting")}
      name="craft"
      shortcut="H"
      tabs={tabs}
      leaf={shelf}
      footer={footer}
    >
      <section>
        <h3>{say("can_make")}</h3>
        {ready.length === 0 && <p class="quiet">{say("cannot_make")}</p>}
        {byRole(ready)}
      </section>
      <section>
        {rest.length > 0 && <h3>{say("needs_more")}</h3>}
        {byRole(rest)}
      </section>
    </Sheet>
  );
}

function isReady({ parts }: RecipeView): boolean {
  return parts.every(({ chosen }) => chosen !== null);
}
