import { type Action, type Answer, type Run, read, type Snapshot } from "../core/api.ts";
import { errorCode } from "../core/errors.ts";

type Preview = Extract<Answer, { type: "preview" }>;

/**
 * Holds the previews of actions from one snapshot. The core plays a turn on a copy of the run to
 * make each, so none is made twice, and the interface only reads those that are ready.
 */
export class Forecasts {
  private readonly previews = new Map<string, Preview>();

  constructor(
    private readonly run: Run,
    private readonly view: Snapshot,
  ) {}

  /** Throws the core's refusal, if it would refuse the action. */
  preview(action: Action): Preview {
    const key = JSON.stringify(action);
    const preview =
      this.previews.get(key) ?? (read(this.run, { type: "preview", action }) as Preview);
    this.previews.set(key, preview);
    return preview;
  }

  /** Previews each action whose button shows its harm. Returns whether any button has harm to show. */
  prepareButtons(): boolean {
    if (!this.isAttackComing) return false;
    const actions = this.view.moves.flatMap(({ action }) => action ?? []);
    for (const action of actions) {
      try {
        this.preview(action);
      } catch (error) {
        // An action that would be refused costs nothing.
        if (errorCode(error) === null) throw error;
      }
    }
    return actions.some((action) => this.harmOf(action) > 0);
  }

  /** The health that a button's action would cost. A move's is 0 until `prepareButtons` has run. */
  harmOf(action: Action): number {
    if (!this.isAttackComing) return 0;
    // The snapshot has forecast a turn of waiting already.
    if (action.type === "wait") return this.view.player.incoming;
    return this.previews.get(JSON.stringify(action))?.harm ?? 0;
  }

  private get isAttackComing(): boolean {
    const { phase, player } = this.view;
    return phase === "playing" && player.incoming > 0 && !player.asleep;
  }
}
