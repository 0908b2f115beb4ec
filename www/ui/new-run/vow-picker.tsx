import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { VowView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { swornVowsText } from "../vows/vows-chip.tsx";
import { InfoRow } from "../widgets/info-row.tsx";

interface VowPickerProps {
  vows: VowView[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

/** One row that names the vows chosen, and unfolds into a switch for each. */
export function VowPicker({ vows, chosen, onChange }: VowPickerProps): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (vows.length === 0) return null;
  const sworn = vows.filter(({ id }) => chosen.includes(id));
  const flip = (id: string): void =>
    onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <>
      <button
        type="button"
        class="vows-fold"
        aria-expanded={isOpen}
        aria-keyshortcuts="V"
        onClick={() => setOpen(!isOpen)}
      >
        <span>
          {say("vows")} <small>{sworn.length > 0 ? swornVowsText(sworn) : say("vows_text")}</small>
        </span>
      </button>
      {isOpen &&
        vows.map(({ id, name, figure, text }) => (
          <button
            key={id}
            type="button"
            class="switch vow"
            role="switch"
            aria-checked={chosen.includes(id)}
            onClick={() => flip(id)}
          >
            <InfoRow figure={figure} name={name}>
              <span>{text}</span>
            </InfoRow>
          </button>
        ))}
    </>
  );
}
