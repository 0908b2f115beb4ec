import type { VNode } from "preact";
import type { Deposit } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Properties } from "../gathering/properties.tsx";
import { InfoRow } from "../widgets/info-row.tsx";

/** Lists the minerals or the fish that the player has found in this run. */
export function Deposits({
  title,
  deposits,
}: {
  title: string;
  deposits: Deposit[];
}): VNode | null {
  if (deposits.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="entries">
        {deposits.map(({ name, figure, place, hardness, properties }) => (
          <li key={`${name}${place}`}>
            <InfoRow
              figure={figure}
              name={name}
              aside={hardness === null ? "" : say("hardness", { hardness })}
            >
              <small>{place}</small>
              <Properties properties={properties} />
            </InfoRow>
          </li>
        ))}
      </ul>
    </>
  );
}
