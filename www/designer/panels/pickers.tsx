// The panels that put something in the hand.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/widgets/icon.tsx";
import { groupOf, type Piece } from "../catalogue.ts";
import { say, sayIfKnown } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { Swatch } from "../dock/samples.tsx";
import { comparable } from "../sheet/names.ts";
import { Drawer } from "./drawer.tsx";
import { ChoiceField, Paged, Search } from "./fields.tsx";

export function Terrains({ desk }: { desk: Desk }): VNode {
  return (
    <Drawer desk={desk} title={say("terrains")}>
      <TerrainTray desk={desk} />
    </Drawer>
  );
}

export function TerrainTray({ desk }: { desk: Desk }): VNode {
  const { hand, catalogue } = desk;
  const pick = (glyph: string): void => {
    hand.glyph = glyph;
    hand.take("paint");
  };
  return (
    <div class="tray">
      {catalogue.palette.terrains.map((terrain) => (
        <button
          type="button"
          key={terrain.glyph}
          aria-pressed={terrain.glyph === hand.glyph}
          onClick={() => pick(terrain.glyph)}
        >
          <Swatch desk={desk} terrain={terrain} />
          {terrain.name} {!terrain.walkable && <small>{say("no_footing")}</small>}
        </button>
      ))}
    </div>
  );
}

export function Emblems({ desk }: { desk: Desk }): VNode {
  const { hand, catalogue, sheet } = desk;
  const pick = (pair: number): void => {
    hand.alter({ pair });
    desk.open(null);
  };
  const isUsed = (pair: number): boolean =>
    sheet.things.some((thing) => thing.lock && (thing.pair ?? 0) === pair);
  return (
    <Drawer desk={desk} title={say("emblems")}>
      <p class="quiet">{say("emblems_text")}</p>
      <div class="tray">
        {catalogue.palette.emblems.map(({ name, figure }, pair) => (
          <button
            type="button"
            key={name}
            aria-pressed={pair === (hand.subject?.pair ?? 0)}
            onClick={() => pick(pair)}
          >
            <Icon figure={figure} />
            {name} {isUsed(pair) && <small>{say("in_use")}</small>}
          </button>
        ))}
      </div>
    </Drawer>
  );
}

/** The first page holds all that makes a floor, and the rest are by kind. */
function pageOf(piece: Piece): string {
  return piece.id ? groupOf(piece) : "basic";
}

function pageName(page: string): string {
  return sayIfKnown(`group_${page}`) ?? page;
}

export function Pieces({ desk }: { desk: Desk }): VNode {
  const { lead, list, footer } = usePieces(desk);
  return (
    <Drawer desk={desk} title={say("pieces")} tall lead={lead} footer={footer}>
      {list}
    </Drawer>
  );
}

/** The parts of the list of pieces, for a panel or the sideboard to lay out. */
export function usePieces(desk: Desk): { lead: VNode; list: VNode; footer: VNode | false } {
  const { hand, catalogue, sheet } = desk;
  const held = catalogue.pieceOf(hand.stamp, sheet);
  const [page, setPage] = useState(held ? pageOf(held) : "basic");
  const [search, setSearch] = useState("");
  const all = catalogue.piecesFor(sheet);
  const words = comparable(search).toLowerCase().split(/\s+/).filter(Boolean);
  const isFound = (piece: Piece): boolean => {
    const known = comparable(`${piece.name} ${piece.id ?? ""} ${pageName(pageOf(piece))}`);
    return words.every((word) => known.toLowerCase().includes(word));
  };
  const shown = all.filter(words.length > 0 ? isFound : (piece) => pageOf(piece) === page);
  const turnTo = (next: string): void => {
    setPage(next);
    setSearch("");
  };
  const lead = (
    <div class="pair unlabelled">
      <ChoiceField
        label={say("kind_of_thing")}
        value={page}
        choices={[...new Set(all.map(pageOf))].map((one) => [one, pageName(one)])}
        onPick={turnTo}
      />
      <Search value={search} onInput={setSearch} />
    </div>
  );
  const footer = page === "readable" && (
    <button type="button" onClick={() => desk.open({ type: "readables" })}>
      {say("write_your_own")}
    </button>
  );
  const isBare = words.length === 0 && shown.every(({ text }) => !text);
  const list = (
    <>
      {shown.length === 0 && <p class="quiet">{say("nothing_found")}</p>}
      <div class={isBare ? "tray" : "stock"} key={`${page}/${search}`}>
        <Paged items={shown}>
          {(piece, index) => (
            <button
              type="button"
              key={index}
              class={isBare ? undefined : "listed"}
              onClick={() => hand.pick(piece)}
            >
              <Icon figure={piece.figure} />
              <span>
                {piece.name}{" "}
                <small>{words.length > 0 && piece.id ? pageName(pageOf(piece)) : piece.text}</small>
              </span>
            </button>
          )}
        </Paged>
      </div>
    </>
  );
  return { lead, list, footer };
}
