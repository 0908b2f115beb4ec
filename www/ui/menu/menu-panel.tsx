import type { VNode } from "preact";
import { isInstalled } from "../../browser/platform.ts";
import type { Game } from "../../controller/game.ts";
import { handleIntent } from "../../controller/input/intents.ts";
import type { PanelState } from "../../controller/panel-state.ts";
import { say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Seed } from "../widgets/seed.tsx";
import { menuPage } from "./menu-pages.tsx";

/** The main menu. */
export function MenuPanel({ game }: { game: Game }): VNode {
  const page = menuPage(game);
  if (page) return page;
  const opener = (panel: PanelState, label: string, key: string): VNode => (
    <button type="button" aria-keyshortcuts={key} onClick={() => game.openPanel(panel)}>
      {label}
    </button>
  );
  const isTextMode = game.transcript !== null;
  const abandon = (
    <ActionButton game={game} action={{ type: "abandon" }}>
      {say("abandon")}
    </ActionButton>
  );
  return (
    <Panel
      game={game}
      title={say("title")}
      name="menu"
      footer={game.runs.ownRun && game.play.inProgress && abandon}
    >
      <p class="quiet">
        <Seed seed={game.view.seed} />
      </p>
      <button
        type="button"
        class="primary"
        aria-keyshortcuts="N"
        onClick={() => game.openPanel({ type: "new_run" })}
      >
        {say("new_run")}
      </button>
      <div class="menu-links">
        <div class="pair">
          {opener({ type: "daily" }, say("daily"), "D")}
          {opener({ type: "history" }, say("history"), "R")}
        </div>
        <div class="pair">
          {opener({ type: "character" }, say("character"), "C")}
          {opener({ type: "profiles" }, say("profiles"), "P")}
        </div>
        <div class="pair">
          {opener({ type: "help" }, say("how_to_play"), "H")}
          <button type="button" aria-keyshortcuts="T" onClick={() => game.setTextMode(!isTextMode)}>
            {isTextMode ? say("to_the_map") : say("text_mode")}
          </button>
        </div>
        <div class="pair">
          {opener({ type: "journal" }, say("journal"), "J")}
          <button
            type="button"
            onClick={() => window.open(new URL("designer/", game.launch.address))}
          >
            {say("designer")}
          </button>
        </div>
        {game.view.phase === "playing" && !game.runs.unstarted && !isTextMode && (
          <div class="pair">
            <button type="button" onClick={() => handleIntent(game, { type: "look_around" })}>
              {say("in_sight")}
            </button>
            {opener({ type: "climate" }, say("climate"), "/")}
          </div>
        )}
        <div class="pair">
          {opener({ type: "menu", page: "export" }, say("export"), "E")}
          {opener({ type: "menu", page: "import" }, say("import"), "I")}
        </div>
        {game.play.query({ type: "vows" }).vows.some(({ sworn }) => sworn) &&
          opener({ type: "menu", page: "vows" }, say("vows"), "V")}
        {opener({ type: "menu", page: "settings" }, say("settings_long"), "S")}
      </div>
      {!isInstalled() && <small>{say("may_be_erased")}</small>}
      {!isInstalled() &&
        !game.launch.embedded &&
        opener({ type: "menu", page: "install" }, say("install"), "A")}
      <small>{say("credits")}</small>
    </Panel>
  );
}
