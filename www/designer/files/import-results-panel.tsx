import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import { EditorPanel } from "../editor/editor-panel.tsx";
import { type ImportResult, keepBoth, overwrite } from "../library/merge.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { ConfirmButton } from "../widgets/confirm-button.tsx";
import { PagedList } from "../widgets/paged-list.tsx";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";

const MOODS = {
  refused: "unsolvable",
  updated: "solvable",
  added: "solvable",
  unchanged: "waiting",
};
const ORDER = Object.keys(MOODS);

/** Lists what an import did, refusals first, and lets the author resolve each conflict. */
export function ImportResultsPanel({
  editor,
  initial,
}: {
  editor: Editor;
  initial: ImportResult[];
}): VNode {
  const [results, setResults] = useState(() =>
    initial.toSorted((a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome)),
  );
  /** A second tap, made before the first is stored, must not make a second copy. */
  const resolving = useRef(new Set<Sheet>());
  const resolve = async (
    { conflicting }: ImportResult,
    index: number,
    choice: typeof keepBoth,
  ): Promise<void> => {
    if (!conflicting || resolving.current.has(conflicting)) return;
    resolving.current.add(conflicting);
    const waiting = results.flatMap((one) => one.conflicting ?? []);
    await editor.tryAction(async () => {
      const result = await editor.library.transact((sheetsById) =>
        choice(sheetsById, conflicting, waiting),
      );
      setResults((all) => all.with(index, result));
    });
    resolving.current.delete(conflicting);
  };
  const totals = ORDER.flatMap((outcome) => {
    const count = results.filter((one) => one.outcome === outcome).length;
    return count > 0 ? say(`total_${outcome}`, { count }) : [];
  });
  const added = results.find(({ outcome }) => outcome === "added")?.id;
  const finish = (): void => editor.openSheet(added ?? editor.sheet.id);
  const footer = (
    <button type="button" class="primary" onClick={finish}>
      {added ? say("open") : say("finished")}
    </button>
  );
  return (
    <EditorPanel editor={editor} title={say("imported")} footer={footer}>
      <p role="status">{totals.join(" · ") || say("nothing_imported")}</p>
      <div class="list">
        <PagedList items={results}>
          {(result, index) => (
            <div key={index} class="import-result">
              <p class="list-row" data-mood={MOODS[result.outcome]}>
                <SymbolIcon outline={symbol(MOODS[result.outcome])} />
                <span>
                  {say(result.outcome, { name: result.name })} <small>{result.why}</small>
                </span>
              </p>
              {result.conflicting && (
                <div class="pair">
                  <button type="button" onClick={() => resolve(result, index, keepBoth)}>
                    {say("keep_both")}
                  </button>
                  <ConfirmButton
                    label={say("replace_mine")}
                    onPress={() => resolve(result, index, overwrite)}
                  />
                </div>
              )}
            </div>
          )}
        </PagedList>
      </div>
    </EditorPanel>
  );
}
