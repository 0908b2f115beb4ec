import type { Page } from "@playwright/test";

/** Names each control that is too small or off the screen, and each box that its text overflows. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await Promise.allSettled(
      document
        .querySelector(".overlay, .home:not([inert])")
        ?.getAnimations({ subtree: true })
        .map((one) => one.finished) ?? [],
    );
    const live = (selector: string): HTMLElement[] =>
      [...document.querySelectorAll<HTMLElement>(selector)].filter(
        (one) => one.offsetParent && !one.closest("[inert]"),
      );
    const name = (one: HTMLElement): string => one.ariaLabel ?? one.textContent;
    const controls = live("button, input, a").filter((one) => {
      const { left, top, right, bottom, width, height } = one.getBoundingClientRect();
      const scrolls = one.closest(".contents");
      const outside =
        left < 0 || right > innerWidth || (!scrolls && (top < 0 || bottom > innerHeight));
      return outside || Math.min(width, height) < 43.9;
    });
    const boxes = live("button, .contents, .vitals, .track, .row").filter(
      (one) => one.scrollWidth > one.clientWidth + 1,
    );
    return [...controls, ...boxes].map(name);
  });
}
