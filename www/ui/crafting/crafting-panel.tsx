import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { scrollIntoPanel } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import type { ItemRole, RecipeView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { PropertyNames } from "../gathering/properties.tsx";
import { countedName, ItemFacts } from "../pack/item-info.tsx";
import { ActionButton } from "../widgets/action-button.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Tab } from "../widgets/tab.tsx";
import { chosenNames, isMissing, Parts, partName } from "./recipe-parts.tsx";

const CATEGORIES = ["all", "tools", "weapons", "armour", "food"] as const;
type Category = (typeof CATEGORIES)[number];
const CATEGORY_OF: Partial<Record<ItemRole, Category>> = {
  weapon: "weapons",
  thrown: "weapons",
  snare: "weapons",
  shield: "armour",
  armour: "armour",
  food: "food",
  draught: "food",
};

/**
 * Opens on the recipes that are worth making now, with the rest one tap away. Each expands in place,
 * or is made at once from the suggested materials. With `role`, the first for that kind is expanded.
 */
export function CraftingPanel({ game, role }: { game: Game; role: ItemRole | null }): VNode {
  const { recipes } = useMemo(() => game.play.query({ type: "recipes" }), [game.view]);
  const [open, setOpen] = useState(recipes.find(({ result }) => result.role === role) ?? null);
  const [category, setCategory] = useState<Category | null>(role && "all");
  const opened = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scrollIntoPanel(opened.current), [open?.id]);
  const show = (recipe: RecipeView | null): void => {
    setOpen(recipe);
    game.cancel();
  };
  const [made, setMade] = useState("");
  // In a cave a turn has passed, and the player needs to see it.
  const finish = (): void => {
    setOpen(null);
    setMade(game.play.newLogLines.map(({ text }) => text).join(" "));
    if (!game.view.home) game.closePanel();
  };

  const row = (listed: RecipeView): VNode => {
    const isOpen = listed.id === open?.id;
    const recipe = isOpen ? open : listed;
    const { result, parts } = recipe;
    const missing = parts.filter(isMissing).map(partName).join(", ");
    return (
      <div key={recipe.id} class="recipe" data-ready={isReady(recipe)} ref={isOpen ? opened : null}>
        <button type="button" aria-expanded={isOpen} onClick={() => show(isOpen ? null : listed)}>
          <InfoRow figure={result.figure} name={countedName(result)}>
            {isReady(recipe) ? (
              <>
                {!category && <b class="reason">{listed.reason}</b>}
                <span>
                  {result.summary} {category && <PropertyNames properties={result.properties} />}
                </span>
                {!isOpen && (category ? <small>{result.text}</small> : <ItemFacts item={result} />)}
                {!isOpen && (
                  <small class="takes">{say("takes", { parts: chosenNames(game, recipe) })}</small>
                )}
              </>
            ) : (
              <small class="unmet">{say("needs", { parts: missing })}</small>
            )}
          </InfoRow>
        </button>
        {!isOpen && recipe.craft && (
          <ActionButton
            game={game}
            action={recipe.craft.action}
            ariaLabel={say("make_at_once", { name: result.name })}
            onDone={finish}
          >
            {say("make")}
          </ActionButton>
        )}
        {isOpen && (
          <div class="recipe-details">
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

  const inCategory = recipes.filter(
    ({ result }) => category === "all" || category === (CATEGORY_OF[result.role] ?? "tools"),
  );
  const [ready, rest] = [inCategory.filter(isReady), inCategory.filter((one) => !isReady(one))];
  const advised = recipes.filter(({ reason }) => reason);
  const tabs = category && (
    <div class="tabs" role="tablist">
      {CATEGORIES.map((to, index) => (
        <Tab
          key={to}
          selected={to === category}
          shortcut={`${index + 1}`}
          onPick={() => {
            setCategory(to);
            show(null);
          }}
        >
          {say(`shelf_${to}`)}
        </Tab>
      ))}
    </div>
  );
  const footer = open?.craft ? (
    <ActionButton game={game} action={open.craft.action} shortcut="G" primary onDone={finish}>
      {open.craft.label}
    </ActionButton>
  ) : category ? (
    <p class="quiet">{open?.obstacle ?? say("craft_hint")}</p>
  ) : null;
  return (
    <Panel
      game={game}
      title={say("crafting")}
      name={category ? "craft every-recipe" : "craft"}
      shortcut="H"
      tabs={tabs}
      contentsKey={category ?? "advised"}
      footer={footer}
    >
      {made && (
        <p class="gained" role="status">
          {made}
        </p>
      )}
      {category ? (
        <>
          <section>
            <h3>{say("can_make")}</h3>
            {ready.length === 0 && <p class="quiet">{say("cannot_make")}</p>}
            {byRole(ready)}
          </section>
          <section>
            {rest.length > 0 && <h3>{say("needs_more")}</h3>}
            {byRole(rest)}
          </section>
        </>
      ) : (
        <section>
          <h3>{say("worth_making")}</h3>
          {advised.length === 0 && <p class="quiet">{say("no_advice")}</p>}
          {advised.map(row)}
          <button type="button" aria-keyshortcuts="1" onClick={() => setCategory("all")}>
            {say("every_recipe")}
          </button>
        </section>
      )}
    </Panel>
  );
}

function isReady({ parts }: RecipeView): boolean {
  return parts.every(({ chosen }) => chosen !== null);
}
