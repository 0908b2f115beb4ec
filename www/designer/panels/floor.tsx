import type { VNode } from "preact";
import type { Catalogue } from "../catalogue.ts";
import { say } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { addFloor, shiftFloor } from "../library/dungeons.ts";
import { withWeather } from "../sheet/edits.ts";
import { grow, trim } from "../sheet/frame.ts";
import { boundsOf, DIRS, MOST_DEPTH, MOST_NAME, MOST_SIDE } from "../sheet/sheet.ts";
import { Drawer } from "./drawer.tsx";
import { DungeonPicker, useDungeonName } from "./dungeon-fields.tsx";
import { ChoiceField, Grave, TextField } from "./fields.tsx";

const GROWTH = 16;

export function depthsOf(catalogue: Catalogue): [string, string][] {
  return Array.from({ length: MOST_DEPTH }, (_, i) => [
    `${i + 1}`,
    `${i + 1} · ${catalogue.networkAt(i + 1)?.name ?? ""}`,
  ]);
}

export function FloorPanel({ desk }: { desk: Desk }): VNode {
  const { sheet, floors, catalogue, library } = desk;
  const { right: width, bottom: height } = boundsOf(sheet);
  const index = floors.indexOf(sheet);
  const dungeonName = useDungeonName(desk);
  const duplicate = (): void => {
    const name = [...say("copy_of", { name: sheet.name })].slice(0, MOST_NAME).join("");
    desk.turnTo(addFloor(library, { ...sheet, name }, sheet.dungeon));
  };
  const remove = (): void => {
    library.remove(sheet.id);
    desk.open({ type: "library" });
  };
  const shifter = (by: 1 | -1, label: string): VNode => (
    <button
      type="button"
      disabled={!floors[index + by]}
      onClick={() => desk.attempt(() => shiftFloor(library, sheet, by))}
    >
      {label}
    </button>
  );
  return (
    <Drawer desk={desk} title={say("this_floor")}>
      <div class="pair">
        <TextField
          label={say("floor_name")}
          value={sheet.name}
          most={MOST_NAME}
          onInput={(name) => desk.edit({ ...sheet, name }, "name")}
        />
        {dungeonName.field}
      </div>
      {dungeonName.refusal}
      <div class="pair">
        <ChoiceField
          label={say("depth")}
          value={`${sheet.depth}`}
          choices={depthsOf(catalogue)}
          onPick={(depth) => desk.edit({ ...sheet, depth: Number(depth) })}
        />
        <ChoiceField
          label={say("weather")}
          value={sheet.weather ?? ""}
          choices={[
            ["", say("no_weather")],
            ...catalogue.palette.weathers.map(({ id, name }): [string, string] => [id, name]),
          ]}
          onPick={(weather) => desk.edit(withWeather(sheet, weather))}
        />
      </div>
      <div class="pair">
        <button type="button" onClick={() => desk.open({ type: "readables" })}>
          {say("counted", { name: say("readables"), count: Object.keys(sheet.readables).length })}
        </button>
        <button type="button" onClick={() => desk.open({ type: "zones" })}>
          {say("counted", { name: say("zones"), count: sheet.zones.length })}
        </button>
      </div>
      <h3>{say("size", { width, height })}</h3>
      <div class="strip">
        {DIRS.map((side, i) => (
          <button
            type="button"
            key={side}
            class="manner"
            aria-label={say("grow", { side })}
            disabled={(i % 2 ? width : height) >= MOST_SIDE}
            onClick={() => desk.edit(grow(sheet, side, GROWTH))}
          >
            {say(`grow_${side}`)}
          </button>
        ))}
        <button type="button" class="manner" onClick={() => desk.edit(trim(sheet))}>
          {say("trim")}
        </button>
      </div>
      <h3>{say("order", { floor: index + 1, floors: floors.length })}</h3>
      <div class="pair">
        {shifter(-1, say("earlier"))}
        {shifter(1, say("later"))}
      </div>
      <DungeonPicker desk={desk} sheet={sheet} />
      <div class="pair">
        <button type="button" onClick={() => desk.attempt(duplicate)}>
          {say("duplicate")}
        </button>
        <Grave label={say("delete_floor")} onPress={remove} />
      </div>
      <small>{say("identity", { id: sheet.id, rev: sheet.rev })}</small>
    </Drawer>
  );
}
