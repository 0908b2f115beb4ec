import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { Answer, Entry, Thread } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";
import { Panel } from "../widgets/panel.tsx";
import { Tab } from "../widgets/tab.tsx";
import { Deposits } from "./deposits.tsx";
import { Facts } from "./facts.tsx";
import { Notes } from "./notes.tsx";
import { Hints } from "./spoilers.tsx";

type Journal = Extract<Answer, { type: "journal" }>;
type JournalTab = "run" | "notes" | "lore" | "hints" | "feats";

/** The journal: loose ends, notes, lore, hints and feats, with a search across them. */
export function JournalPanel({ game }: { game: Game }): VNode {
  const [selected, setSelected] = useState<JournalTab>("run");
  const [search, setSearch] = useState("");
  const journal = game.play.query({ type: "journal" });
  const shown = search.trim() ? "found" : selected;
  const tab = (to: JournalTab, label: string, key: string): VNode => (
    <Tab
      selected={to === shown}
      shortcut={key}
      onPick={() => {
        setSelected(to);
        setSearch("");
        game.cancel();
      }}
    >
      {label}
    </Tab>
  );
  const top = (
    <>
      <input
        type="search"
        value={search}
        placeholder={say("search")}
        aria-label={say("search")}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="tabs" role="tablist">
        {tab("run", say("journal_run"), "1")}
        {tab("notes", say("notes"), "2")}
        {tab("lore", say("lore"), "3")}
        {tab("hints", say("hints"), "4")}
        {tab("feats", say("feats"), "5")}
      </div>
    </>
  );
  return (
    <Panel
      game={game}
      title={say("journal")}
      name="journal"
      shortcut="J"
      tabs={top}
      contentsKey={shown}
    >
      {shown === "run" && <ThisRun game={game} journal={journal} />}
      {shown === "notes" && <Notes game={game} notes={journal.notes} />}
      {shown === "lore" && <Lore journal={journal} />}
      {shown === "hints" && <Hints game={game} />}
      {shown === "feats" && <Feats journal={journal} />}
      {shown === "found" && (
        <Facts
          facts={game.play.query({ type: "facts", search }).facts}
          none={say("nothing_found")}
        />
      )}
    </Panel>
  );
}

function ThisRun({ game, journal }: { game: Game; journal: Journal }): VNode {
  const { threads, geology } = journal;
  const follow = ({ travel }: Thread): void => {
    // Any warning about the route is confirmed here, so the panel stays open until the walk begins.
    if (game.attempt(travel)) game.closePanel();
  };
  return (
    <>
      <h3>{say("threads")}</h3>
      {threads.length === 0 && <p class="quiet">{say("no_threads")}</p>}
      {threads.map((thread, index) => (
        <button type="button" key={index} class="thread" onClick={() => follow(thread)}>
          <Icon figure={thread.figure} />
          {thread.text}
        </button>
      ))}
      <Deposits
        title={say("minerals")}
        deposits={geology.filter(({ kind }) => kind === "outcrop")}
      />
      <Deposits title={say("fishes")} deposits={geology.filter(({ kind }) => kind === "pool")} />
    </>
  );
}

function Lore({ journal }: { journal: Journal }): VNode {
  const facts = underTopics([
    [say("signs"), journal.signs],
    [say("cues"), journal.cues],
    [say("creatures_met"), journal.creatures],
    [say("artifacts"), journal.artifacts],
  ]);
  return <Facts facts={facts} none={say("no_lore")} />;
}

function Feats({ journal }: { journal: Journal }): VNode {
  const facts = underTopics([
    [say("feats_ahead"), journal.feats_ahead],
    [say("feats_done"), journal.feats],
  ]);
  return <Facts facts={facts} none={say("no_feats")} />;
}

function underTopics(topics: [string, Entry[]][]): { topic: string; entry: Entry }[] {
  return topics.flatMap(([topic, entries]) => entries.map((entry) => ({ topic, entry })));
}
