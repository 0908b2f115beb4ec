import type { VNode } from "preact";
import { keepFocus } from "../../browser/focus.ts";
import type { Game } from "../../controller/game.ts";
import { handleIntent } from "../../controller/input/intents.ts";
import type { Pos, Snapshot } from "../../core/api.ts";
import { isSite, type Site } from "../../map/gathering/sites.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";
import { PropertyNames } from "./properties.tsx";

/** A creature this far below the player may be under the card, which then keeps only its button. */
const TILES_TO_THE_CARD = 2;

/**
 * Describes the nearest outcrop or pool, with a button to work it.
 * It floats, so the map does not shift.
 */
export function SiteCard({ game }: { game: Game }): VNode | null {
  const { view, play } = game;
  const { hunted, asleep } = view.player;
  const thing = nearestSite(view);
  if (!thing || hunted || asleep || view.hooked || play.travelling || game.aim) return null;
  const { name, figure, x, y } = thing;
  const { flavor, properties, terms, work } = thing.site;
  // A site that cannot be worked gets no card on the first turn, or where the card might hide a
  // creature.
  if (!work && (view.turn === 0 || view.creatures.length > 0)) return null;
  const wouldHide = view.creatures.some((one) => one.y >= view.player.y + TILES_TO_THE_CARD);
  return (
    <section class="site" data-folded={wouldHide} aria-label={say("nearest_site")}>
      <button
        type="button"
        class="bare site-text"
        onMouseDown={keepFocus}
        onClick={() => handleIntent(game, { type: "examine", tile: { x, y } })}
      >
        <strong>
          <Icon figure={figure} />
          <span>{name}</span>
        </strong>
        <span>
          <i class="flavor">{flavor}</i> <PropertyNames properties={properties} />
        </span>
        <small class={work ? undefined : "unmet"}>{terms}</small>
      </button>
      {work && (
        <button
          type="button"
          class={play.awaitsConfirm(work.action) ? "danger" : "primary"}
          aria-keyshortcuts="F"
          onMouseDown={keepFocus}
          onClick={() => game.stoppedTravel || game.attempt(work.action)}
        >
          {work.label}
        </button>
      )}
    </section>
  );
}

function nearestSite({ things, map, player }: Snapshot): Site | undefined {
  const inSight = ({ x, y }: Pos): boolean => map.visible[y * map.width + x] === 1;
  const distance = (thing: Site): number =>
    Math.min(
      ...[thing, ...thing.site.water].map(({ x, y }) => Math.hypot(x - player.x, y - player.y)),
    );
  return things
    .filter(isSite)
    .filter((thing) => !thing.done && inSight(thing))
    .sort((a, b) => distance(a) - distance(b))[0];
}
