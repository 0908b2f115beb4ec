// Says when each tip of content/page/tips.toml applies. A trigger reads only the snapshot.

import tips from "virtual:page/tips";
import type { CreatureView, Pos, Snapshot, ThingKind, ThingView } from "../../core/api.ts";
import { canGrow, chamberAtHand, offered, puzzleAtHand } from "../../core/snapshot.ts";
import type { Guidance } from "./guidance.ts";

export interface TipTrigger {
  name: string;
  tip: Guidance | undefined;
  applies(view: Snapshot): unknown;
  isPuzzle?: boolean;
}

/** Anything within this many tiles is on the screen. */
const NEAR = 4;

function tip(name: string, applies: TipTrigger["applies"]): TipTrigger {
  return { name, tip: tips[name], applies };
}

function isNear({ map, player }: Snapshot, { x, y }: Pos): boolean {
  const distance = Math.max(Math.abs(x - player.x), Math.abs(y - player.y));
  return distance <= NEAR && map.visible[y * map.width + x] === 1;
}

function near(view: Snapshot, ...kinds: ThingKind[]): ThingView[] {
  return view.things.filter((thing) => kinds.includes(thing.kind) && isNear(view, thing));
}

function foes(view: Snapshot): CreatureView[] {
  return view.creatures.filter((creature) => isNear(view, creature));
}

/** Whether the player's tile is marked by an attack that does not follow its target. */
function isMarked({ marks, player }: Snapshot, isDue: (turns: number) => boolean): boolean {
  const blows = marks.filter(
    ({ follows, damage, turns }) => !follows && damage > 0 && isDue(turns),
  );
  return blows.some(({ tiles }) => tiles.some(({ x, y }) => x === player.x && y === player.y));
}

const isUndone = ({ done }: ThingView): boolean => !done;

/** These tips are shown even in a fight. The most urgent is first. */
const URGENT: TipTrigger[] = [
  tip("blow", (view) => isMarked(view, (turns) => turns === 1)),
  tip("slow_blow", (view) => isMarked(view, (turns) => turns > 1)),
  tip("unblockable", ({ marks }) => marks.some(({ unblockable }) => unblockable)),
  tip("reticle", ({ marks }) => marks.some(({ follows, damage }) => follows && damage > 0)),
  tip("guardian", ({ creatures }) => creatures.some(({ guardian }) => guardian)),
  tip(
    "last_gasp",
    ({ player, artifacts }) =>
      player.hunted && player.health * 2 <= player.max_health && artifacts.length,
  ),
  tip("stamina", ({ player }) => player.strain > 1),
  tip("opening", (view) => foes(view).some(({ recovering }) => recovering > 0)),
  tip(
    "blaze",
    ({ player, creatures }) => player.hunted && !player.incoming && creatures.length > 1,
  ),
  tip("flight", (view) => foes(view).some(({ airborne }) => airborne)),
  tip("element", ({ clouds }) => clouds.some(({ harmful }) => harmful)),
  tip("cannon", (view) => foes(view).some(({ seizable }) => seizable)),
  tip("keeper", (view) => foes(view).some(({ keeps }) => keeps)),
  tip("charge", ({ artifacts }) =>
    artifacts.some(({ charge }) => charge?.invoke?.obstacle === null),
  ),
];

/**
 * These wait until the player is not hunted. Those about things that are soon passed come first.
 */
const WHEN_SAFE: TipTrigger[] = [
  tip("waystation", ({ place }) => place.waystation && !place.indoors),
  tip("ways", ({ ways, place }) => ways.length && !place.waystation),
  tip(
    "plots",
    (view) => view.place.at_home && view.house?.plots.some(({ structure }) => !structure),
  ),
  tip("sneaking", ({ player }) => player.sneaking_costs.length),
  tip("hush", ({ creatures }) => creatures.some(({ senses }) => senses > 0)),
  tip("prize", ({ creatures }) => creatures.some(({ prize }) => prize)),
  tip("sleep", (view) => offered(view, "sleep") && view.creatures.some((one) => one.would_doze)),
  tip("companion", (view) => near(view, "recruit").length),
  tip("ledge", (view) => near(view, "ledge").length),
  tip("tell", (view) => near(view, "tell").length),
  tip("trap", (view) => near(view, "trap").some(isUndone)),
  tip("camp", (view) => near(view, "sign").some(({ camp }) => camp && !camp.cleared)),
  tip("sign", (view) => near(view, "sign").length),
  tip("far_gate", (view) => near(view, "switch", "valve", "brazier").length),
  tip(
    "bone_key",
    (view) => near(view, "bars").some(isUndone) || view.keys.some(({ emblem }) => !emblem),
  ),
  tip("pool", (view) => near(view, "pool").some(isUndone)),
  tip("cue", (view) => near(view, "outcrop").some(isUndone)),
  tip("curse", ({ curses }) => curses.length),
  tip("wear", ({ player: { weapon, shield, armour, lamp, mattock, rod } }) =>
    [weapon, shield, armour, lamp, mattock, rod].some((item) => item?.wear?.nearly_broken),
  ),
  tip("house", ({ pack }) => canGrow(pack) && !pack.climb),
  tip("craft", (view) => offered(view, "craft")),
];

const TRIGGERS: TipTrigger[] = [
  ...URGENT,
  ...WHEN_SAFE.map(({ name, applies }) =>
    tip(name, (view) => !view.player.hunted && !chamberAtHand(view) && applies(view)),
  ),
];

/** The tip for the kind of puzzle at hand is made of the core's own sentences. */
function puzzleTips(view: Snapshot): TipTrigger[] {
  const puzzle = puzzleAtHand(view);
  if (!puzzle) return [];
  const { kind, name, goal, rules } = puzzle;
  const heading = name.replace(/^./, (first) => first.toUpperCase());
  return [
    {
      name: `${kind}_puzzle`,
      tip: { heading, line: [goal, ...rules].join(" ") },
      applies: (now) => !now.player.hunted && puzzleAtHand(now)?.kind === kind,
      isPuzzle: true,
    },
  ];
}

/** Returns the first trigger that applies and whose name is not in `met`. */
export function nextTip(view: Snapshot, met: string[]): TipTrigger | undefined {
  return [...puzzleTips(view), ...TRIGGERS].find(
    ({ name, applies }) => !met.includes(name) && applies(view),
  );
}
