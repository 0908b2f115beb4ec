import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import type { Pos, Snapshot } from "../../core/api.ts";
import { puzzleAtHand } from "../../core/snapshot.ts";
import { isSite, type Site } from "../../map/gathering/sites.ts";
import { say } from "../../page-content.ts";
import { doing, type Offer } from "../widgets/control.ts";
import { Icon } from "../widgets/icon.tsx";
import { PropertyNames } from "./properties.tsx";

/** A creature this far below the player may be under the card, which is then left out. */
const TILES_TO_THE_CARD = 2;
const CLOSE = 3;

/** Describes the nearest outcrop or pool. It floats, so the map does not shift. */
export function SiteCard({ game }: { game: Game }): VNode | null {
  const { view } = game;
  const thing = siteAtHand(game);
  if (!thing) return null;
  const { flavor, properties, terms, work } = thing.site;
  // A site that cannot be worked gets a card only from close by, and with no creature in sight.
  const isClose = Math.hypot(thing.x - view.player.x, thing.y - view.player.y) <= CLOSE;
  if (!work && (!isClose || view.turn === 0 || view.creatures.length > 0)) return null;
  if (view.creatures.some((one) => one.y >= view.player.y + TILES_TO_THE_CARD)) return null;
  return (
    <section class="site" aria-label={say("nearest_site")}>
      <strong>
        <Icon figure={thing.figure} />
        <span>{thing.name}</span>
      </strong>
      <span>
        <i class="flavor">{flavor}</i> <PropertyNames properties={properties} />
      </span>
      <small class={work ? undefined : "unmet"}>{terms}</small>
    </section>
  );
}

/** Offers to mine or fish the site on the card. */
export function siteOffer(game: Game): Offer | null {
  const thing = siteAtHand(game);
  const work = thing?.site.work;
  if (!work) return null;
  return {
    ...doing(game, work.action, "primary"),
    figure: { ...thing.figure, tint: "currentcolor" },
    label: work.label,
    text: thing.site.terms,
    shortcut: "F",
    isElsewhere: true,
    onPress: () => game.stoppedTravel || game.attempt(work.action),
  };
}

function siteAtHand({ view, play, aim }: Game): Site | undefined {
  const puzzle = puzzleAtHand(view);
  const isBusy = view.player.hunted || view.hooked || play.travelling || aim;
  return isBusy || puzzle?.chamber || puzzle?.pull ? undefined : nearestSite(view);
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
