// The types of `hollowpack/element`. Importing it defines `<hollowpack-game>`.

/** The `detail` of each event. */
export interface HollowpackEvents {
  /** At the start, and whenever one of these changes. */
  vitals: { health: number; max_health: number; stamina: number; max_stamina: number };
  /** At the start, and on reaching each cave or waystation. */
  section: { seed: string; depth: number; name: string };
  /** On dying, giving up or winning. */
  end: { seed: string; depth: number; turn: number; won: boolean };
}

export interface HollowpackGame extends HTMLElement {
  addEventListener<K extends keyof HollowpackEvents>(
    type: K,
    listener: (event: CustomEvent<HollowpackEvents[K]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...untyped: Parameters<EventTarget["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "hollowpack-game": HollowpackGame;
  }
}
