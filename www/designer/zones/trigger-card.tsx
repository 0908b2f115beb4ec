import type { VNode } from "preact";
import { say, sayIfKnown, symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import type { Trigger } from "../sheet/sheet.ts";
import { ChoiceField, TextField } from "../widgets/fields.tsx";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";

interface TriggerProps {
  editor: Editor;
  trigger: Trigger;
  onChange(fields: Partial<Trigger>, mergeKey?: string): void;
  onRemove(): void;
}

/** Edits one trigger. Its rule is always plain text, and the lists under it only save typing. */
export function TriggerCard({
  editor,
  trigger: { says, rule },
  onChange,
  onRemove,
}: TriggerProps): VNode {
  const moment = /^\s*when\s+leaves\b/.test(rule) ? "leaves" : "enters";
  const exampleOf = (effect: string): string => sayIfKnown(`effect_${effect}`) ?? effect;
  const addEffect = (effect: string): void => {
    const start = rule.trim() || "when enters";
    const separator = /\bdo$/.test(start) ? " " : /\bdo\b/.test(start) ? ", " : " do ";
    onChange({ rule: start + separator + exampleOf(effect) });
  };
  return (
    <div class="field-card">
      <TextField
        label={say("trigger_says")}
        value={says}
        lines={2}
        maxLength={500}
        onInput={(text) => onChange({ says: text }, "says")}
      />
      <TextField
        label={say("trigger_rule")}
        value={rule}
        lines={2}
        maxLength={500}
        exact
        placeholder={say("rule_example")}
        onInput={(text) => onChange({ rule: text }, "rule")}
      />
      <div class="button-row unlabelled">
        <ChoiceField
          label={say("add_effect")}
          value=""
          choices={[
            ["", say("add_effect")],
            ...editor.catalogue.palette.effects.map((effect): [string, string] => [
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
          <SymbolIcon outline={symbol("remove")} />
        </button>
      </div>
    </div>
  );
}
