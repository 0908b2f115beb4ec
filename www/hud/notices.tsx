import type { VNode } from "preact";
import { isStorageTemporary } from "../browser/platform.ts";
import type { Snapshot } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import type { Tiding } from "../game/tidings.ts";
import { figure, say } from "../page-content.ts";

export function Arrival({ view }: { view: Snapshot }): VNode {
  return (
    <div class="arrival" data-safe={view.place.waystation !== null} aria-hidden="true">
      <p>{view.place.waystation ? say("waystation") : say("depth", { depth: view.depth })}</p>
      <strong>{view.place.name}</strong>
    </div>
  );
}

export function Banner({ tiding }: { tiding: Tiding }): VNode {
  return (
    <div class="tiding" data-ill={tiding.ill} role="status">
      <span class="portrait" style={{ color: tiding.figure.tint }}>
        <Icon figure={tiding.figure} />
      </span>
      <p>
        <small>{tiding.heading}</small>
        <strong>{tiding.name}</strong>
        <span class="told">{tiding.text}</span>
      </p>
    </div>
  );
}

/** Covers the map while the player sleeps. */
export function Slumber({ game }: { game: Game }): VNode {
  return (
    <button type="button" class="bare slumber" onClick={() => game.attempt({ type: "wait" })}>
      <Icon figure={figure("asleep")} />
      <strong>{say("asleep")}</strong>
      <span class="quiet">{say("wake")}</span>
    </button>
  );
}

interface WarningProps {
  text: string;
  armed: boolean;
  wins?: boolean;
}

export function Warning({ text, armed, wins = false }: WarningProps): VNode {
  return (
    <div class="prompt doubt" role="alert" data-armed={armed} data-wins={wins}>
      {!wins && <Icon figure={figure("warning")} />}
      <p>
        {text} <b>{say("again")}</b>
      </p>
    </div>
  );
}

/** The warning that waits for a second tap, or the reason for a refusal. */
export function Objection({ game }: { game: Game }): VNode | null {
  const { doubt, remark } = game.play;
  if (doubt) return <Warning text={doubt.warning} armed={doubt.armed} wins={doubt.wins} />;
  return remark === null ? null : (
    <div class="prompt" role="alert">
      <p>{remark}</p>
    </div>
  );
}

/** The one thing that the page most needs to say, laid over the log. */
export function Prompt({ game }: { game: Game }): VNode | null {
  const { aim, play } = game;
  if (play.doubt || play.remark !== null) return <Objection game={game} />;
  if (aim) {
    return (
      <div class="prompt" role="status">
        <p>
          <i>{aim.aiming}</i> <b>{say("aim", { name: aim.name })}</b>
        </p>
      </div>
    );
  }
  const needsHint = game.view.turn === 0 && !game.runs.tutorial && !game.saves.setting("has_moved");
  return needsHint ? <p class="hint">{say("first_hint")}</p> : null;
}

export function Unsaved({ game }: { game: Game }): VNode | null {
  const { saves, runs } = game;
  const ofTheRun = saves.trouble ?? (isStorageTemporary() ? say("storage_temporary") : null);
  const trouble = saves.unkeptWriting ?? (runs.tutorial ? null : ofTheRun);
  if (trouble === null) return null;
  // Export would give the run on the screen, and be taken for a copy of the newer save.
  if (game.saves.outdated) {
    return (
      <div class="unsaved" role="alert">
        <p>{`${trouble} ${say("stand_in")}`}</p>
      </div>
    );
  }
  return (
    <div class="unsaved" role="alert">
      <p>{trouble}</p>
      {window.top !== window && (
        <a class="button" href={location.href} target="_blank" rel="noopener">
          {say("own_tab")}
        </a>
      )}
      <button type="button" onClick={() => game.open({ type: "menu", page: "export" })}>
        {say("export")}
      </button>
    </div>
  );
}
