import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { drawThumbnail } from "../board/thumbnail.ts";
import { say } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { blankFloor } from "../library/blank.ts";
import { addFloor } from "../library/dungeons.ts";
import { boundsOf, type Floor, MOST_DEPTH, MOST_FLOORS, type Sheet } from "../sheet/sheet.ts";
import { Drawer } from "./drawer.tsx";
import { ChoiceField, Paged, TextField } from "./fields.tsx";
import { depthsOf } from "./floor.tsx";
import { ExportAllButton, ImportButton, TextButtons } from "./transfer.tsx";

export function LibraryPanel({ desk }: { desk: Desk }): VNode {
  const { library } = desk;
  const footer = (
    <>
      <ImportButton desk={desk} label={say("import")} />
      <ExportAllButton desk={desk} />
      <button type="button" class="primary" onClick={() => desk.open({ type: "new", into: null })}>
        {say("new_dungeon")}
      </button>
    </>
  );
  return (
    <Drawer desk={desk} title={say("library")} footer={footer}>
      <Paged items={library.dungeons}>
        {(dungeon) => <Dungeon key={dungeon} desk={desk} dungeon={dungeon} />}
      </Paged>
      <small>{say("kept_here")}</small>
      <TextButtons desk={desk} />
      <div class="pair">
        <button type="button" onClick={() => desk.open({ type: "help" })}>
          {say("how_to_draw")}
        </button>
        <a class="button" href="../">
          {say("to_the_game")}
        </a>
      </div>
    </Drawer>
  );
}

export function Dungeon({ desk, dungeon }: { desk: Desk; dungeon: string }): VNode {
  const floors = desk.library.floorsOf(dungeon);
  return (
    <section class="dungeon">
      <header>
        <h3>{dungeon}</h3>
        <button
          type="button"
          class="bare"
          aria-label={say("add_floor_to", { dungeon })}
          disabled={floors.length >= MOST_FLOORS}
          onClick={() => desk.open({ type: "new", into: dungeon })}
        >
          {say("add_floor")}
        </button>
      </header>
      {floors.map((sheet) => {
        const { right: width, bottom: height } = boundsOf(sheet);
        const lacks = sheet.manifest.filter(({ have }) => !have).length;
        return (
          <button
            type="button"
            key={sheet.id}
            class="listed"
            aria-current={sheet.id === desk.sheet.id}
            onClick={() => desk.turnTo(sheet.id)}
          >
            <Thumbnail desk={desk} sheet={sheet} />
            <span>
              {sheet.name || say("nameless")}{" "}
              <small>
                {say("floor_summary", { depth: sheet.depth, width, height })}
                {lacks > 0 && ` · ${say("lacks", { count: lacks })}`}
              </small>
            </span>
          </button>
        );
      })}
    </section>
  );
}

function Thumbnail({ desk, sheet }: { desk: Desk; sheet: Sheet }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) drawThumbnail(canvas.current, sheet, desk.catalogue);
  }, [sheet]);
  return <canvas class="swatch" ref={canvas} />;
}

/** A floor for a dungeon, or with no `into`, a new dungeon's first. */
export function NewFloor({ desk, into }: { desk: Desk; into: string | null }): VNode {
  const { library, core, catalogue } = desk;
  const above = into === null ? undefined : library.floorsOf(into).at(-1);
  const [depth, setDepth] = useState(Math.min(MOST_DEPTH, (above?.depth ?? 0) + 1));
  const [seed, setSeed] = useState("");
  const [isBusy, setBusy] = useState(false);
  const start = async (make: () => Floor | Promise<Floor>): Promise<void> => {
    setBusy(true);
    await desk.attempt(async () => {
      const floor = await make();
      if (into === null) desk.dropPlaceholder();
      desk.turnTo(addFloor(library, floor, into));
    });
    setBusy(false);
  };
  const cave = (): Promise<Floor> => core.cave(seed.trim() || `${Date.now()}`, depth);
  const footer = (
    <>
      <button type="button" disabled={isBusy} onClick={() => start(() => blankFloor(depth))}>
        {say("from_rock")}
      </button>
      <button type="button" class="primary" disabled={isBusy} onClick={() => start(cave)}>
        {say("from_cave")}
      </button>
    </>
  );
  return (
    <Drawer
      desk={desk}
      title={into === null ? say("new_dungeon") : say("new_floor")}
      footer={footer}
    >
      <ChoiceField
        label={say("depth")}
        value={`${depth}`}
        choices={depthsOf(catalogue)}
        onPick={(picked) => setDepth(Number(picked))}
      />
      <small>{say("depth_text")}</small>
      <TextField
        label={say("seed")}
        value={seed}
        exact
        example={say("any_seed")}
        onInput={setSeed}
      />
    </Drawer>
  );
}
