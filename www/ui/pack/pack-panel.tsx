import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { PanelState } from "../../controller/panel-state.ts";
import type { Figure } from "../../core/api.ts";
import { canGrow, reachableUnderfoot } from "../../core/snapshot.ts";
import { figure, say } from "../../page-content.ts";
import { ArtifactsPage } from "../artifacts/artifacts-page.tsx";
import { KnownMoves } from "../combat/move-panel.tsx";
import { ClimbAction, HousePage } from "../house/house-page.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Tab } from "../widgets/tab.tsx";
import { ItemActions, ItemsPage, TakeButton } from "./items-page.tsx";

/** The Magic Backpack's panel, with a tab each for items, Artifacts, moves and the house. */
export function PackPanel({ game, panel }: { game: Game; panel: PanelState }): VNode {
  const { pack, artifacts, artifact_places } = game.view;
  const picked = panel.type === "pack" ? panel.picked : null;
  // An item underfoot is chosen by its index, which any action may change, so a choice lasts one
  // snapshot.
  const [choice, setChoice] = useState({ index: -1, view: game.view });
  const things = reachableUnderfoot(game.view)?.things ?? [];
  const wanted =
    (choice.view === game.view ? things[choice.index] : undefined) ??
    things.find(({ swaps }) => swaps.length > 0) ??
    things[0];
  const want = (index: number): void => {
    setChoice({ index, view: game.view });
    game.openPanel({ type: "pack", picked: null });
  };
  const tab = (to: PanelState, icon: Figure, label: string, key: string, lit = false): VNode => (
    <Tab
      selected={to.type === panel.type}
      shortcut={key}
      lit={lit}
      onPick={() => game.openPanel(to)}
    >
      <Icon figure={icon} />
      {label}
    </Tab>
  );
  const held = say("artifacts_count", { held: artifacts.length, places: artifact_places });
  const tabs = (
    <div class="tabs" role="tablist">
      {tab({ type: "pack", picked: null }, figure("pack"), say("things"), "T")}
      {tab({ type: "artifacts" }, figure("artifact"), held, "Backspace")}
      {tab({ type: "moves" }, figure("moves"), say("moves"), "M")}
      {!game.view.home && tab({ type: "house" }, figure("house"), say("house"), "H", canGrow(pack))}
    </div>
  );
  const footer = picked ? (
    <ItemActions game={game} picked={picked} wanted={wanted} />
  ) : (
    <>
      {panel.type === "pack" && wanted && <TakeButton game={game} thing={wanted} />}
      <ClimbAction game={game} />
    </>
  );
  return (
    <Panel
      game={game}
      title={say("backpack")}
      name={`pack on-${panel.type}`}
      shortcut="I"
      tabs={tabs}
      footer={(panel.type === "pack" || panel.type === "house") && footer}
    >
      {panel.type === "pack" && (
        <ItemsPage game={game} picked={picked} wanted={wanted} onWant={want} />
      )}
      {panel.type === "artifacts" && <ArtifactsPage game={game} />}
      {panel.type === "moves" && <KnownMoves game={game} />}
      {panel.type === "house" && <HousePage game={game} />}
    </Panel>
  );
}
