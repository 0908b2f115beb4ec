import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say, symbol } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { keepBoth, overwrite, type Receipt } from "../library/intake.ts";
import { Mark } from "../mark.tsx";
import type { Sheet } from "../sheet/sheet.ts";
import { Drawer } from "./drawer.tsx";
import { Grave, Paged } from "./fields.tsx";

const MOODS = {
  refused: "unsolvable",
  updated: "solvable",
  added: "solvable",
  unchanged: "waiting",
};
const ORDER = Object.keys(MOODS);

/** What an import did. Refusals come first. */
export function Receipts({ desk, first }: { desk: Desk; first: Receipt[] }): VNode {
  const [receipts, setReceipts] = useState(() =>
    first.toSorted((a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome)),
  );
  /** A second tap, made before the first is stored, must not make a second copy. */
  const settling = useRef(new Set<Sheet>());
  const settle = async (
    { held }: Receipt,
    index: number,
    choice: typeof keepBoth,
  ): Promise<void> => {
    if (!held || settling.current.has(held)) return;
    settling.current.add(held);
    const waiting = receipts.flatMap((one) => one.held ?? []);
    await desk.attempt(async () => {
      const receipt = await desk.library.transact((shelf) => choice(shelf, held, waiting));
      setReceipts((all) => all.with(index, receipt));
    });
    settling.current.delete(held);
  };
  const totals = ORDER.flatMap((outcome) => {
    const count = receipts.filter((one) => one.outcome === outcome).length;
    return count > 0 ? say(`total_${outcome}`, { count }) : [];
  });
  const added = receipts.find(({ outcome }) => outcome === "added")?.id;
  const finish = (): void => desk.turnTo(added ?? desk.sheet.id);
  const footer = (
    <button type="button" class="primary" onClick={finish}>
      {added ? say("open") : say("finished")}
    </button>
  );
  return (
    <Drawer desk={desk} title={say("imported")} footer={footer}>
      <p role="status">{totals.join(" · ") || say("nothing_imported")}</p>
      <div class="stock">
        <Paged items={receipts}>
          {(receipt, index) => (
            <div key={index} class="receipt">
              <p class="listed" data-mood={MOODS[receipt.outcome]}>
                <Mark outline={symbol(MOODS[receipt.outcome])} />
                <span>
                  {say(receipt.outcome, { name: receipt.name })} <small>{receipt.why}</small>
                </span>
              </p>
              {receipt.held && (
                <div class="pair">
                  <button type="button" onClick={() => settle(receipt, index, keepBoth)}>
                    {say("keep_both")}
                  </button>
                  <Grave
                    label={say("replace_mine")}
                    onPress={() => settle(receipt, index, overwrite)}
                  />
                </div>
              )}
            </div>
          )}
        </Paged>
      </div>
    </Drawer>
  );
}
