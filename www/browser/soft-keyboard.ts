/**
 * A phone's keyboard covers the page without resizing it. This sets CSS variables to how much of
 * `root` is hidden above and below, so that panels and text mode can stay in the visible part.
 */
export function makeRoomForKeyboard(root: HTMLElement, signal: AbortSignal): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const measure = (): void => {
    const { top, bottom } = root.getBoundingClientRect();
    // A pinch shrinks the visual viewport too, and must not reflow what is being magnified.
    const keyboardUp = viewport.scale < 1.01 && root.querySelector("input:focus, textarea:focus");
    const hide = (name: string, pixels: number): void =>
      root.style.setProperty(name, `${keyboardUp ? Math.max(0, pixels) : 0}px`);
    hide("--hidden-top", viewport.offsetTop - top);
    hide("--hidden-bottom", bottom - viewport.offsetTop - viewport.height);
  };
  viewport.addEventListener("resize", measure, { signal });
  viewport.addEventListener("scroll", measure, { signal });
}
