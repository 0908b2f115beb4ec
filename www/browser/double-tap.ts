/** The longest pause within a double tap. */
export const DOUBLE_TAP_MS = 300;

const tappedAt = new WeakMap<EventTarget, number>();

/**
 * Whether a click is the second half of a double tap on one button. Ask once for each click. A
 * click that a key makes never is.
 */
export function isSecondTap({ currentTarget, detail, timeStamp }: MouseEvent): boolean {
  if (!currentTarget || detail === 0) return false;
  const isSecond = timeStamp - (tappedAt.get(currentTarget) ?? -Infinity) < DOUBLE_TAP_MS;
  if (!isSecond) tappedAt.set(currentTarget, timeStamp);
  return isSecond;
}
