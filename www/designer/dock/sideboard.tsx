import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Desk } from "../desk.ts";
import { Dungeon } from "../panels/library.tsx";
import { TerrainTray, usePieces } from "../panels/pickers.tsx";

/** The style sheet lays the dock out for the same screens. */
const ROOMY = matchMedia("(orientation: landscape) and (min-height: 521px)");

/** On a desktop there is room to keep open what a phone needs a panel for. */
export function Sideboard({ desk }: { desk: Desk }): VNode | null {
  const [isRoomy, setRoomy] = useState(ROOMY.matches);
  useEffect(() => {
    const measure = (): void => setRoomy(ROOMY.matches);
    ROOMY.addEventListener("change", measure);
    return () => ROOMY.removeEventListener("change", measure);
  }, []);
  if (!isRoomy) return null;
  if (desk.hand.tool === "place") return <OpenPieces desk={desk} />;
  return (
    <div class="sideboard">
      <div class="contents">
        {desk.hand.tool === "paint" ? (
          <TerrainTray desk={desk} />
        ) : (
          <Dungeon desk={desk} dungeon={desk.sheet.dungeon} />
        )}
      </div>
    </div>
  );
}

function OpenPieces({ desk }: { desk: Desk }): VNode {
  const { lead, list, footer } = usePieces(desk);
  return (
    <div class="sideboard">
      {lead}
      <div class="contents">{list}</div>
      {footer}
    </div>
  );
}
