import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Desk, Panel } from "../desk.ts";
import { FloorPanel } from "./floor.tsx";
import { Help } from "./help.tsx";
import { LibraryPanel, NewFloor } from "./library.tsx";
import { Manifest } from "./manifest.tsx";
import { Emblems, Pieces, Terrains } from "./pickers.tsx";
import { Problems } from "./problems.tsx";
import { ReadablePanel, Readables } from "./readables.tsx";
import { Receipts } from "./receipts.tsx";
import { Share } from "./share.tsx";
import { PastePanel, TextPanel } from "./transfer.tsx";
import { ZonePanel, Zones } from "./zones.tsx";

const PLAIN = {
  library: LibraryPanel,
  floor: FloorPanel,
  share: Share,
  manifest: Manifest,
  problems: Problems,
  help: Help,
  terrains: Terrains,
  pieces: Pieces,
  emblems: Emblems,
  zones: Zones,
  readables: Readables,
  paste: PastePanel,
};

/** When the last panel closes, the focus goes back to the button that opened the first. */
export function CurrentPanel({ desk }: { desk: Desk }): VNode | null {
  const { panel } = desk;
  const opener = useRef<Element | null>(null);
  if (panel) opener.current ??= document.activeElement;
  useLayoutEffect(() => {
    if (panel) return;
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    opener.current = null;
  }, [panel]);
  return panel && contentsOf(desk, panel);
}

function contentsOf(desk: Desk, panel: Panel): VNode {
  switch (panel.type) {
    case "new":
      return <NewFloor desk={desk} into={panel.into} />;
    case "zone":
      return <ZonePanel desk={desk} index={panel.index} />;
    case "readable":
      return <ReadablePanel desk={desk} id={panel.id} />;
    case "text":
      return <TextPanel desk={desk} sheets={panel.sheets} />;
    case "receipts":
      return <Receipts desk={desk} first={panel.receipts} />;
    default: {
      const Plain = PLAIN[panel.type];
      return <Plain key={desk.sheet.id} desk={desk} />;
    }
  }
}
