/** The time of one step, which is also the pace of travel. */
export const STEP_MS = 115;

/** A second tap sooner than this is a bounce or a mash, not a decision. */
export const SECOND_TAP_MS = 280;
/** Steps are taken to a rhythm, and the next is on its way before a warning can be read. */
export const SECOND_STEP_MS = 500;
/** Slow enough that sleep is seen, and can be broken off. */
export const SLEEP_TURN_MS = 500;

export const LONG_PRESS_MS = 450;
