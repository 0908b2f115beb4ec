// The delays that the controller, the map and the interface must agree on.

/** The length of a step's animation, which is also the pace of travel. */
export const STEP_MS = 115;

/** A second tap sooner than this is treated as an accident, and confirms nothing. */
export const SECOND_TAP_MS = 280;
/**
 * A step needs longer, because players step in a rhythm and the next comes before a warning is
 * read.
 */
export const SECOND_STEP_MS = 500;

export const LONG_PRESS_MS = 450;
