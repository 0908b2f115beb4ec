/** The size of each log, and its newest sentence, when it was last fitted. */
const lastFits = new WeakMap<HTMLElement, { size: string; newest: Element | undefined }>();

/**
 * Hides sentences that the top edge would cut. If even the newest is too long, its start is shown.
 */
export function markCutSentences(log: HTMLElement): void {
  const sentences = [...log.querySelectorAll("span")];
  const { top, width, height } = log.getBoundingClientRect();
  const [last, size] = [lastFits.get(log), `${width} ${height}`];
  lastFits.set(log, { size, newest: sentences.at(-1) });
  // New lines only push the old ones further up. Bringing those back to measure them would force a
  // layout, so it is done only when the log has changed in some other way.
  const hasOnlyGrown = last?.size === size && last.newest?.isConnected;
  if (!hasOnlyGrown || log.hasAttribute("data-long")) {
    for (const one of sentences) one.removeAttribute("data-cut");
    log.removeAttribute("data-long");
  }
  const shown = sentences.filter((one) => !one.hasAttribute("data-cut"));
  const cut = shown.filter((one) => one.getBoundingClientRect().top < top - 1);
  if (cut.length === shown.length && cut.pop()) log.toggleAttribute("data-long");
  for (const one of cut) one.toggleAttribute("data-cut");
}
