// Picks the panel to show. This module and the panels that it imports are one lazily loaded chunk.

import type { VNode } from "preact";
import type { Game } from "../controller/game.ts";
import type { PanelState } from "../controller/panel-state.ts";
import { say } from "../page-content.ts";
import { MakeRoomPanel } from "./artifacts/make-room-panel.tsx";
import { CharacterPanel } from "./character/character-panel.tsx";
import { ClimatePanel } from "./climate/climate-panel.tsx";
import { CarryPanel, MovePanel } from "./combat/move-panel.tsx";
import { CompanionPanel } from "./company/companion-panel.tsx";
import { CraftingPanel } from "./crafting/crafting-panel.tsx";
import { ExaminePanel } from "./creatures/examine-panel.tsx";
import { EndingPanel } from "./ending/ending-panel.tsx";
import { HookedFishPanel } from "./gathering/hooked-fish-panel.tsx";
import { HelpPanel } from "./guidance/help-panel.tsx";
import { HomeScreen } from "./home/home-screen.tsx";
import { KeepsakesPanel } from "./home/keepsakes-panel.tsx";
import { BlueprintsPanel } from "./house/blueprints-panel.tsx";
import { GrowthPanel } from "./house/growth-card.tsx";
import { StructurePanel } from "./house/structure-panel.tsx";
import { OffersPanel } from "./hud/offers-panel.tsx";
import { JournalPanel } from "./journal/journal-panel.tsx";
import { MissedPanel } from "./journal/spoilers.tsx";
import { LogPanel } from "./log/log-panel.tsx";
import { DailyPanel } from "./menu/daily-panel.tsx";
import { DungeonMenuPanel } from "./menu/dungeon-menu-panel.tsx";
import { MenuPanel } from "./menu/menu-panel.tsx";
import { ReplaceRunPanel } from "./menu/replace-run-panel.tsx";
import { NewRunPanel } from "./new-run/new-run-panel.tsx";
import { PackPanel } from "./pack/pack-panel.tsx";
import { HistoryPanel } from "./profiles/history-panel.tsx";
import { ProfilesPanel } from "./profiles/profiles-panel.tsx";
import { RulesPanel } from "./puzzles/rules-panel.tsx";
import { CrashPanel } from "./saves/crash-panel.tsx";
import { StaleSavePanel } from "./saves/stale-save-panel.tsx";
import { WaysPanel } from "./ways/ways-panel.tsx";
import { BountyPanel } from "./waystation/bounty-panel.tsx";
import { PeoplePanel } from "./waystation/people-panel.tsx";
import { TalkPanel } from "./waystation/talk-panel.tsx";
import { Panel } from "./widgets/panel.tsx";

/** Returns the panel that the player opened, or else the one that the run calls for. At home it lies over the Home screen. */
export function currentPanel(game: Game): VNode | null {
  const { home, ending, hooked, talk } = game.view;
  if (game.saves.stale) return <StaleSavePanel game={game} />;
  const panel = game.panel && openedPanel(game, game.panel);
  if (home && !game.transcript && !game.crashed) {
    return (
      <>
        <HomeScreen game={game} home={home} covered={panel !== null} />
        {panel}
      </>
    );
  }
  if (panel || game.transcript || game.replay) return panel;
  if (ending) return <EndingPanel game={game} ending={ending} />;
  if (hooked) return <HookedFishPanel game={game} hooked={hooked} />;
  return talk && <TalkPanel key={talk.name} game={game} talk={talk} />;
}

function openedPanel(game: Game, panel: PanelState): VNode | null {
  switch (panel.type) {
    case "menu":
      return game.launch.dungeon || game.runs.tutorial ? (
        <DungeonMenuPanel game={game} dungeon={game.launch.dungeon} />
      ) : (
        <MenuPanel game={game} />
      );
    case "new_run":
      return <NewRunPanel game={game} isAfterEnding={panel.isAfterEnding ?? false} />;
    case "ways":
      return <WaysPanel game={game} />;
    case "help":
      return <HelpPanel game={game} />;
    case "journal":
      return <JournalPanel game={game} />;
    case "profiles":
      return <ProfilesPanel game={game} />;
    case "history":
      return <HistoryPanel game={game} index={panel.index ?? null} />;
    case "daily":
      return <DailyPanel game={game} />;
    case "missed":
      return game.play.inProgress ? null : <MissedPanel game={game} />;
    case "log":
      return <LogPanel game={game} />;
    case "offers":
      return <OffersPanel game={game} />;
    case "character":
      return <CharacterPanel game={game} />;
    case "climate":
      return <ClimatePanel game={game} />;
    case "people":
      return <PeoplePanel game={game} />;
    case "bounty":
      return game.view.bounty && <BountyPanel game={game} bounty={game.view.bounty} />;
    case "companion": {
      const companion = game.view.company.find(({ id }) => id === panel.id);
      return companion ? <CompanionPanel game={game} companion={companion} /> : null;
    }
    case "move":
      return <MovePanel game={game} name={panel.name} />;
    case "carry":
      return <CarryPanel game={game} id={panel.id} />;
    case "pack":
    case "moves":
    case "artifacts":
    case "house":
      return <PackPanel game={game} panel={panel} />;
    case "blueprints":
      return <BlueprintsPanel game={game} plot={panel.plot} />;
    case "placing":
      return null;
    case "growth":
      return <GrowthPanel game={game} />;
    case "keepsakes":
      return <KeepsakesPanel game={game} />;
    case "make_room":
      return <MakeRoomPanel game={game} index={panel.index} />;
    case "structure":
      return <StructurePanel game={game} plot={panel.plot} />;
    case "craft":
      return <CraftingPanel game={game} role={panel.role} />;
    case "examine":
      return <ExaminePanel game={game} panel={panel} />;
    case "rules":
      return <RulesPanel game={game} entry={panel.entry} />;
    case "replace":
      return <ReplaceRunPanel game={game} panel={panel} />;
    case "cannot_start":
      return (
        <Panel key="cannot_start" game={game} title={say("cannot_start")}>
          <p>{panel.reason}</p>
        </Panel>
      );
    case "crashed":
      return <CrashPanel game={game} panel={panel} />;
  }
}
