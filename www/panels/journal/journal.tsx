import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Entry, Thread } from "../../core.ts";
import { Icon } from "../../figures/icon.tsx";
import type { Game } from "../../game/game.ts";
import { say } from "../../page-content.ts";
import { Sheet } from "../sheet.tsx";
import { Tab } from "../tab.tsx";
import { Deposits } from "./deposits.tsx";
import { Facts } from "./facts.tsx";
import { Notes } from "./notes.tsx";
import { Hints } from "./spoilers.tsx";

type Known = Extract<Answer, { type: "journal" }>;
type Leaf = "run" | "notes" | "lore" | "hints";

export function Journal({ game }: { game: Game }): VNode {
  const [leaf, setLeaf] = useState<Leaf>("run");
  const [search, setSearch] = useState("");
  const known = game.play.ask({ type: "journal" });
  const shown = search.trim() ? "found" : leaf;
  const tab = (to: Leaf, label: string, key: string): VNode => (
    <Tab
      selected={to === shown}
      shortcut={key}
      onPick={() => {
        setLeaf(to);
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
      </div>
    </>
  );
  return (
    <Sheet game={game} title={say("journal")} name="journal" shortcut="J" tabs={top} leaf={shown}>
      {shown === "run" && <ThisRun game={game} known={known} />}
      {shown === "notes" && <Notes game={game} notes={known.notes} />}
      {shown === "lore" && <Lore known={known} />}
      {shown === "hints" && <Hints game={game} />}
      {shown === "found" && (
        <Facts facts={game.play.ask({ type: "facts", search }).facts} none={say("nothing_found")} />
      )}
    </Sheet>
  );
}

function ThisRun({ game, known }: { game: Game; known: Known }): VNode {
  const { threads, geology } = known;
  const follow = ({ travel }: Thread): void => {
    // A warning on the way is answered here, so the panel stays until the walk begins.
    if (game.attempt(travel)) game.open(null);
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

function Lore({ known }: { known: Known }): VNode {
  const topics: [string, Entry[]][] = [
    [say("cues"), known.cues],
    [say("creatures_met"), known.creatures],
    [say("artifacts"), known.artifacts],
  ];
  const facts = topics.flatMap(([topic, entries]) => entries.map((entry) => ({ topic, entry })));
  return <Facts facts={facts} none={say("no_lore")} />;
}
