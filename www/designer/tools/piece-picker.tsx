// The searchable list of pieces to place.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/widgets/icon.tsx";
import { groupOf, type Piece } from "../core/catalogue.ts";
import { say, sayIfKnown } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { comparable } from "../sheet/names.ts";
import { ChoiceField, SearchField } from "../widgets/fields.tsx";
import { PagedList } from "../widgets/paged-list.tsx";

/**
 * The start, the plain locks and the like are on the first page. The rest are grouped by kind, or
 * as the core says.
 */
function pageOf(piece: Piece): string {
  return piece.id || piece.group ? groupOf(piece) : "basic";
}

function pageName(page: string): string {
  return sayIfKnown(`group_${page}`) ?? page;
}

export function PiecePanel({ editor }: { editor: Editor }): VNode {
  const { filters, list, footer } = usePieceList(editor);
  return (
    <EditorPanel editor={editor} title={say("pieces")} tall filters={filters} footer={footer}>
      {list}
    </EditorPanel>
  );
}

/** Returns the parts of the piece list, for a panel or the sidebar to lay out. */
export function usePieceList(editor: Editor): {
  filters: VNode;
  list: VNode;
  footer: VNode | false;
} {
  const { activeTool, catalogue, sheet } = editor;
  const current = catalogue.pieceOf(activeTool.stamp, sheet);
  const [page, setPage] = useState(current ? pageOf(current) : "basic");
  const [search, setSearch] = useState("");
  const all = catalogue.piecesFor(sheet);
  const words = comparable(search).toLowerCase().split(/\s+/).filter(Boolean);
  const isFound = (piece: Piece): boolean => {
    const known = comparable(`${piece.name} ${piece.id ?? ""} ${pageName(pageOf(piece))}`);
    return words.every((word) => known.toLowerCase().includes(word));
  };
  const shown = all.filter(words.length > 0 ? isFound : (piece) => pageOf(piece) === page);
  const showPage = (next: string): void => {
    setPage(next);
    setSearch("");
  };
  const filters = (
    <div class="pair unlabelled">
      <ChoiceField
        label={say("kind_of_thing")}
        value={page}
        choices={[...new Set(all.map(pageOf))].map((one) => [one, pageName(one)])}
        onPick={showPage}
      />
      <SearchField value={search} onInput={setSearch} />
    </div>
  );
  const footer = page === "readable" && (
    <button type="button" onClick={() => editor.openPanel({ type: "readables" })}>
      {say("write_your_own")}
    </button>
  );
  const isGrid = words.length === 0 && shown.every(({ text }) => !text);
  const list = (
    <>
      {shown.length === 0 && <p class="quiet">{say("nothing_found")}</p>}
      <div class={isGrid ? "picker-grid" : "list"} key={`${page}/${search}`}>
        <PagedList items={shown}>
          {(piece, index) => (
            <button
              type="button"
              key={index}
              class={isGrid ? undefined : "list-row"}
              onClick={() => activeTool.choosePiece(piece)}
            >
              <Icon figure={piece.figure} />
              <span>
                {piece.name}{" "}
                <small>{words.length > 0 && piece.id ? pageName(pageOf(piece)) : piece.text}</small>
              </span>
            </button>
          )}
        </PagedList>
      </div>
    </>
  );
  return { filters, list, footer };
}
