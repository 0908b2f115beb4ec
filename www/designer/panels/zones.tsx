import type { VNode } from "preact";
import { say, sayIfKnown, symbol } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { Mark } from "../mark.tsx";
import { changedAt, rezone, unzone } from "../sheet/edits.ts";
import { isSame } from "../sheet/shape.ts";
import { type Trigger, ZONE_KINDS, type Zone } from "../sheet/sheet.ts";
import { Drawer } from "./drawer.tsx";
import { ChoiceField, Paged, TextField } from "./fields.tsx";

function extentOf({ from, to }: Zone): string {
  return say("zone_extent", { from: from.join(", "), to: to.join(", ") });
}

export function Zones({ desk }: { desk: Desk }): VNode {
  const { zones } = desk.sheet;
  return (
    <Drawer desk={desk} title={say("zones")}>
      {zones.length === 0 && <p class="quiet">{say("no_zones")}</p>}
      <Paged items={zones}>
        {(zone, index) => (
          <button
            type="button"
            key={index}
            class="listed"
            data-zone={zone.kind}
            onClick={() => desk.open({ type: "zone", index })}
          >
            <Mark outline={symbol("zone")} />
            <span>
              {zone.name || say("nameless")}{" "}
              <small>
                {say(zone.kind)} · {extentOf(zone)}
              </small>
            </span>
          </button>
        )}
      </Paged>
    </Drawer>
  );
}

export function ZonePanel({ desk, index }: { desk: Desk; index: number }): VNode {
  const { sheet, review } = desk;
  const zone = sheet.zones[index];
  if (!zone) return <Zones desk={desk} />;
  const { triggers } = zone;
  const change = (fields: Partial<Zone>, topic?: string): boolean =>
    desk.edit(rezone(sheet, index, fields), topic && `zone/${index}/${topic}`);
  const remove = (): void => {
    desk.edit(unzone(sheet, index));
    desk.open(null);
  };
  // The core points at a zone's first corner when one of its triggers is at fault.
  const faults = review?.problems.filter(({ at, blocking }) => blocking && isSame(at, zone.from));
  const footer = (
    <>
      <button type="button" onClick={remove}>
        {say("remove_zone")}
      </button>
      <button type="button" class="primary" onClick={() => desk.open(null)}>
        {say("finished")}
      </button>
    </>
  );
  return (
    <Drawer desk={desk} title={say("zone")} footer={footer}>
      <TextField
        label={say("name")}
        value={zone.name}
        most={80}
        onInput={(name) => change({ name }, "name")}
      />
      <div class="pair">
        {ZONE_KINDS.map((kind) => (
          <button
            type="button"
            key={kind}
            aria-pressed={kind === zone.kind}
            onClick={() => change({ kind })}
          >
            {say(kind)}
          </button>
        ))}
      </div>
      <small>
        {say(`${zone.kind}_text`)} {extentOf(zone)}.
      </small>
      <h3>{say("triggers")}</h3>
      <Paged items={triggers}>
        {(trigger, i) => (
          <TriggerCard
            key={i}
            desk={desk}
            trigger={trigger}
            onChange={(fields, topic) =>
              change({ triggers: changedAt(triggers, i, fields) }, topic && `${i}/${topic}`)
            }
            onRemove={() => change({ triggers: triggers.toSpliced(i, 1) })}
          />
        )}
      </Paged>
      <div role="status">
        {faults?.map(({ message }) => (
          <p key={message} class="listed" data-mood="unsolvable">
            <Mark outline={symbol("unsolvable")} />
            <span>{message}</span>
          </p>
        ))}
      </div>
      <button
        type="button"
        onClick={() => change({ triggers: [...triggers, { says: "", rule: "" }] })}
      >
        {say("add_trigger")}
      </button>
    </Drawer>
  );
}

interface TriggerProps {
  desk: Desk;
  trigger: Trigger;
  onChange(fields: Partial<Trigger>, topic?: string): void;
  onRemove(): void;
}

/** The rule is always text. The lists under it only save typing. */
function TriggerCard({ desk, trigger: { says, rule }, onChange, onRemove }: TriggerProps): VNode {
  const moment = /^\s*when\s+leaves\b/.test(rule) ? "leaves" : "enters";
  const exampleOf = (effect: string): string => sayIfKnown(`effect_${effect}`) ?? effect;
  const addEffect = (effect: string): void => {
    const start = rule.trim() || "when enters";
    const joint = /\bdo$/.test(start) ? " " : /\bdo\b/.test(start) ? ", " : " do ";
    onChange({ rule: start + joint + exampleOf(effect) });
  };
  return (
    <div class="card-of-fields">
      <TextField
        label={say("trigger_says")}
        value={says}
        lines={2}
        most={500}
        onInput={(text) => onChange({ says: text }, "says")}
      />
      <TextField
        label={say("trigger_rule")}
        value={rule}
        lines={2}
        most={500}
        exact
        example={say("rule_example")}
        onInput={(text) => onChange({ rule: text }, "rule")}
      />
      <div class="strip unlabelled">
        <ChoiceField
          label={say("add_effect")}
          value=""
          choices={[
            ["", say("add_effect")],
            ...desk.catalogue.palette.effects.map((effect): [string, string] => [
              effect,
              exampleOf(effect),
            ]),
          ]}
          onPick={addEffect}
        />
        {rule.trim() && (
          <ChoiceField
            label={say("moment")}
            value={moment}
            choices={[
              ["enters", say("on_entering")],
              ["leaves", say("on_leaving")],
            ]}
            onPick={(next) =>
              onChange({ rule: rule.replace(/^\s*(when\s+\S+\s*)?/, `when ${next} `) })
            }
          />
        )}
        <button type="button" class="square" aria-label={say("remove_trigger")} onClick={onRemove}>
          <Mark outline={symbol("remove")} />
        </button>
      </div>
    </div>
  );
}
