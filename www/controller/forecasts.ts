import { type Action, type Answer, type Pos, type Run, read, type Snapshot } from "../core/api.ts";
import { errorCode } from "../core/errors.ts";
import { isUnderAttack, mealAction, powerToggle, stepFrom } from "../core/snapshot.ts";

type Preview = Extract<Answer, { type: "preview" }>;

/** What acting on a tile would cost the player. */
export interface TileCost extends Pos {
  harm: number;
  stamina: number;
  /** No harm comes of it now, the core gives no warning, and no blow is marked there. */
  isClear: boolean;
}

/**
 * Holds the previews of actions from one snapshot. The core plays a turn on a copy of the run to
 * make each, so none is made twice, and the HUD only reads those that are ready.
 */
export class Forecasts {
  /** While a blow is on its way, the cost of a step or a strike each way. `prepare` fills it. */
  steps: TileCost[] = [];
  private readonly previews = new Map<string, Preview>();

  constructor(
    private readonly run: Run,
    private readonly view: Snapshot,
  ) {}

  /** Whether anything in view could take health in the coming turn. */
  get isAtRisk(): boolean {
    const { phase, player, marks, clouds } = this.view;
    return phase === "playing" && marks.length + clouds.length + player.tags.length > 0;
  }

  /** Throws the core's refusal, if it would refuse the action. */
  preview(action: Action): Preview {
    const key = JSON.stringify(action);
    const preview =
      this.previews.get(key) ?? (read(this.run, { type: "preview", action }) as Preview);
    this.previews.set(key, preview);
    return preview;
  }

  /** Returns null for an action that the core would refuse. */
  tryPreview(action: Action): Preview | null {
    try {
      return this.preview(action);
    } catch (error) {
      if (errorCode(error) === null) throw error;
      return null;
    }
  }

  /** Previews all that the HUD shows a cost for. Returns whether there may be any to show. */
  prepare(): boolean {
    if (!this.isAtRisk) return false;
    const { moves, actions, player } = this.view;
    const dodge = moves.find(({ id }) => id === "dodge");
    const steps = actions.flatMap(({ action }) => (action.type === "move" ? action : []));
    for (const action of this.buttonActions()) this.tryPreview(action);
    this.steps = (isUnderAttack(this.view) ? steps : []).flatMap((step) => {
      const to = stepFrom(player, step.dir);
      const isDodge = dodge?.targets.some(({ x, y }) => x === to.x && y === to.y);
      return this.costOf(step, to, isDodge ? dodge?.stamina : 0) ?? [];
    });
    return true;
  }

  /** The health that an action would cost, or null if it has not been previewed. */
  harmOf(action: Action): number | null {
    const preview = this.previews.get(JSON.stringify(action));
    if (preview) return preview.harm;
    // The snapshot has forecast a turn of waiting already, so Rest is not previewed again.
    return action.type === "wait" ? this.view.player.incoming : null;
  }

  /** Previews an action that is aimed at `tile`. Returns null if the core would refuse it. */
  costOf(action: Action, { x, y }: Pos, stamina = 0): TileCost | null {
    const preview = this.tryPreview(action);
    if (!preview) return null;
    const { harm, warning, still_marked } = preview;
    // A blow that is aimed at a creature is judged by this turn alone.
    const isOnACreature = this.view.creatures.some((one) => one.x === x && one.y === y);
    const isMarked = still_marked && !isOnACreature;
    return { x, y, harm, stamina, isClear: harm === 0 && warning === null && !isMarked };
  }

  private buttonActions(): Action[] {
    const { view } = this;
    const { moves, actions, creatures } = view;
    const withButtons = moves.filter(({ id }) => id !== "strike" && id !== "dodge");
    // A flask may have dozens of bare tiles to land on, and those wait until it is aimed.
    const aimed = withButtons.flatMap(({ id, targets }) =>
      targets.filter(
        ({ x, y }) => id !== "throw" || creatures.some((one) => one.x === x && one.y === y),
      ),
    );
    const offered = actions.filter(({ action }) => OFFERED.includes(action.type));
    const others = [mealAction(view), powerToggle(view), ...withButtons.map((one) => one.action)];
    return [
      ...[...aimed, ...offered, ...view.lent.map(({ order }) => order)].map((one) => one.action),
      ...others.flatMap((action) => action ?? []),
    ];
  }
}

/** The kinds of action in a snapshot's list that have a button and may take a turn, besides Rest. */
const OFFERED: Action["type"][] = ["explore", "take", "pull", "sleep", "invoke"];
