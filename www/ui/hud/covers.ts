import type { Covers } from "../../map/camera.ts";

/** Every kind of notice that may reach over the map. */
const NOTICES = ".guidance, .banner, .briefing, .prompt, .puzzle-card, .site, .chip";

/** Measures how far the HUD's notices reach into the viewport, from its top and from its bottom. */
export function measureCovers(hud: Element, viewport: Element): Covers {
  const view = viewport.getBoundingClientRect();
  const covers = { top: 0, bottom: 0 };
  for (const notice of hud.querySelectorAll(NOTICES)) {
    const { left, top, right, bottom } = notice.getBoundingClientRect();
    if (right <= view.left || left >= view.right || bottom === top) continue;
    if (top + bottom < view.top + view.bottom) covers.top = Math.max(covers.top, bottom - view.top);
    else covers.bottom = Math.max(covers.bottom, view.bottom - top);
  }
  return { top: Math.ceil(covers.top), bottom: Math.ceil(covers.bottom) };
}
