import type { VNode } from "preact";
import type { Game, Panel } from "../game/game.ts";
import { say } from "../page-content.ts";
import { AtStake } from "./at-stake.tsx";
import { BountyCard } from "./bounty.tsx";
import { Blueprints, GhostTerms } from "./building.tsx";
import { Character, MoveHelp } from "./character.tsx";
import { ClimateCard } from "./climate.tsx";
import { Companion } from "./companion.tsx";
import { Craft } from "./craft.tsx";
import { Crashed } from "./crashed.tsx";
import { Daily } from "./daily.tsx";
import { LastScreen } from "./ending.tsx";
import { Entries } from "./entries.tsx";
import { Help } from "./help.tsx";
import { History } from "./history.tsx";
import { Hooked } from "./hooked.tsx";
import { Journal } from "./journal/journal.tsx";
import { Missed } from "./journal/spoilers.tsx";
import { Log } from "./log.tsx";
import { Menu } from "./menu.tsx";
import { Offer } from "./offer.tsx";
import { Pack } from "./pack.tsx";
import { Power } from "./power.tsx";
import { Profiles } from "./profiles.tsx";
import { Recruits } from "./recruits.tsx";
import { Sheet } from "./sheet.tsx";
import { Structure } from "./structure.tsx";
import { Talk } from "./talk.tsx";
import { VisitMenu } from "./visit.tsx";

/** What covers the map: a panel that was opened, or one that the run's phase calls for. */
export function currentPanel(game: Game): VNode | null {
  const { phase, ending, hooked, talk } = game.view;
  if (game.saves.stale) return <Stale game={game} />;
  const panel = game.panel && opened(game, game.panel);
  if (panel || game.transcript) return panel;
  if (ending) return <LastScreen game={game} ending={ending} />;
  if (hooked) return <Hooked game={game} hooked={hooked} />;
  if (talk) return <Talk key={talk.name} game={game} talk={talk} />;
  return phase === "choosing" ? <Offer game={game} /> : null;
}

function opened(game: Game, panel: Panel): VNode | null {
  switch (panel.type) {
    case "menu":
      return game.doorway.visit || game.runs.tutorial ? (
        <VisitMenu game={game} visit={game.doorway.visit} />
      ) : (
        <Menu game={game} />
      );
    case "help":
      return <Help game={game} />;
    case "journal":
      return <Journal game={game} />;
    case "profiles":
      return <Profiles game={game} />;
    case "history":
      return <History game={game} index={panel.index ?? null} />;
    case "daily":
      return <Daily game={game} />;
    case "missed":
      return game.play.inProgress ? null : <Missed game={game} />;
    case "log":
      return <Log game={game} />;
    case "power":
      return <Power game={game} />;
    case "character":
      return <Character game={game} />;
    case "climate":
      return <ClimateCard game={game} />;
    case "recruits":
      return <Recruits game={game} />;
    case "bounty":
      return game.view.bounty && <BountyCard game={game} bounty={game.view.bounty} />;
    case "companion": {
      const companion = game.view.company.find(({ id }) => id === panel.id);
      return companion ? <Companion game={game} companion={companion} /> : null;
    }
    case "move":
      return <MoveHelp game={game} name={panel.name} />;
    case "pack":
    case "artifacts":
    case "house":
      return <Pack game={game} panel={panel} />;
    case "blueprints":
      return <Blueprints game={game} plot={panel.plot} />;
    case "ghost":
      return <GhostTerms game={game} panel={panel} />;
    case "structure":
      return <Structure game={game} plot={panel.plot} />;
    case "craft":
      return <Craft game={game} role={panel.role} />;
    case "examine":
      return (
        <Sheet
          key="examine"
          game={game}
          title={panel.tile ? say("look") : say("in_sight")}
          kind="peek"
          shortcut="V"
        >
          <Entries entries={panel.entries} />
        </Sheet>
      );
    case "replace": {
      const { seed } = game.view;
      const answers = (
        <>
          <button type="button" class="primary" onClick={() => game.open(null)}>
            {say("replace_no")}
          </button>
          <button
            type="button"
            aria-keyshortcuts="Y"
            onClick={() => game.runs.takeUp(panel.create, panel.link)}
          >
            {say("replace_yes")}
          </button>
        </>
      );
      return (
        <Sheet key="replace" game={game} title={say("replace")} footer={answers}>
          <p>{say("replace_text", { seed })}</p>
          <AtStake game={game} />
        </Sheet>
      );
    }
    case "cannot_start":
      return (
        <Sheet key="cannot_start" game={game} title={say("cannot_start")}>
          <p>{panel.reason}</p>
        </Sheet>
      );
    case "crashed":
      return <Crashed game={game} panel={panel} />;
  }
}

function Stale({ game }: { game: Game }): VNode {
  const reload = (
    <button type="button" class="primary" onClick={() => location.reload()}>
      {say("reload")}
    </button>
  );
  return (
    <Sheet game={game} title={say("stale")} kind="alarm" footer={reload}>
      <p>{say("stale_text")}</p>
    </Sheet>
  );
}
