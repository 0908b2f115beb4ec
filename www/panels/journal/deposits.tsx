import type { VNode } from "preact";
import type { Deposit } from "../../core.ts";
import { say } from "../../page-content.ts";
import { Plate } from "../entries.tsx";
import { Properties } from "../properties.tsx";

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
            <Plate
              figure={figure}
              name={name}
              aside={hardness === null ? "" : say("hardness", { hardness })}
            >
              <small>{place}</small>
              <Properties properties={properties} />
            </Plate>
          </li>
        ))}
      </ul>
    </>
  );
}
