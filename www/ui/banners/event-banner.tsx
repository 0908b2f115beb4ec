import type { VNode } from "preact";
import type { Banner } from "../../controller/banners/banner-events.ts";
import { Icon } from "../widgets/icon.tsx";

/** Shows one banner. `controller/banners/` decides which events get one, and for how long. */
export function EventBanner({ banner }: { banner: Banner }): VNode {
  return (
    <div class="banner" data-ill={banner.isBad} data-grand={banner.isGrand} role="status">
      <span class="portrait" style={{ color: banner.figure.tint }}>
        <Icon figure={banner.figure} />
      </span>
      <p>
        <small>{banner.heading}</small>
        <strong>{banner.name}</strong>
        <span class="banner-text">{banner.text}</span>
      </p>
    </div>
  );
}
