import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Figure } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game, Panel } from "../game/game.ts";
import { canGrow } from "../game/house.ts";
import { figure, say } from "../page-content.ts";
import { ArtifactsPage } from "./artifacts.tsx";
import { Belongings, Choices, Take } from "./belongings.tsx";
import { Climb, HousePage } from "./house.tsx";
import { Sheet } from "./sheet.tsx";
import { Tab } from "./tab.tsx";

/** The Magic Backpack's three pages. */
export function Pack({ game, panel }: { game: Game; panel: Panel }): VNode {
  const { pack, artifacts, artifact_places } = game.view;
  const picked = panel.type === "pack" ? panel.picked : null;
  // A thing underfoot is known by its place in a list, which any action may change.
  const [wish, setWish] = useState({ index: -1, view: game.view });
  const things = pack.underfoot?.things ?? [];
  const wanted =
    (wish.view === game.view ? things[wish.index] : undefined) ??
    things.find(({ swaps }) => swaps.length > 0) ??
    things[0];
  const want = (index: number): void => {
    setWish({ index, view: game.view });
    game.open({ type: "pack", picked: null });
  };
  const tab = (to: Panel, icon: Figure, label: string, key: string, lit = false): VNode => (
    <Tab selected={to.type === panel.type} shortcut={key} lit={lit} onPick={() => game.open(to)}>
      <Icon figure={icon} />
      {label}
    </Tab>
  );
  const held = say("artifacts_count", { held: artifacts.length, places: artifact_places });
  const tabs = (
    <div class="tabs" role="tablist">
      {tab({ type: "pack", picked: null }, figure("pack"), say("things"), "T")}
      {tab({ type: "artifacts" }, figure("artifact"), held, "Backspace")}
      {tab({ type: "house" }, figure("house"), say("house"), "H", canGrow(pack))}
    </div>
  );
  const footer = picked ? (
    <Choices game={game} picked={picked} wanted={wanted} />
  ) : (
    <>
      {panel.type === "pack" && wanted && <Take game={game} thing={wanted} />}
      <Climb game={game} />
    </>
  );
  return (
    <Sheet
      game={game}
      title={say("backpack")}
      name={`pack on-${panel.type}`}
      shortcut="I"
      tabs={tabs}
      footer={panel.type !== "artifacts" && footer}
    >
      {panel.type === "pack" && (
        <Belongings game={game} picked={picked} wanted={wanted} onWant={want} />
      )}
      {panel.type === "artifacts" && <ArtifactsPage game={game} />}
      {panel.type === "house" && <HousePage game={game} />}
    </Sheet>
  );
}
