import type { VNode } from "preact";
import type { ArtifactCard, ChargeView } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { Gems } from "../pack/gems.tsx";
import { Icon } from "../widgets/icon.tsx";
import { InfoRow } from "../widgets/info-row.tsx";

/**
 * Describes what an Artifact does when kept and when broken.
 * With `brief`, it shows only the latter.
 */
export function ArtifactInfo({ card, brief }: { card: ArtifactCard; brief?: boolean }): VNode {
  const { charge, curse, risk } = card;
  return (
    <span class="artifact">
      <InfoRow figure={card.figure} name={card.name}>
        {!brief && <span>{card.text}</span>}
        {!brief && charge && (
          <small>
            {charge.invoke && <b>{chargeText(charge)}. </b>}
            {charge.text}
          </small>
        )}
        {brief && <span>{card.last_gasp}</span>}
      </InfoRow>
      <span class="breaking">
        {!brief && (
          <small>
            <Icon figure={figure("break")} />
            <span>
              <b>{say("last_gasp")}</b> {card.last_gasp}
            </span>
          </small>
        )}
        <small class="curse">
          <Icon figure={curse.figure} />
          <span>
            <b>{say("curse_risk", { risk, name: curse.name })}</b>{" "}
            {!brief && `${curse.text} ${curse.term}`}
          </span>
        </small>
      </span>
      <Gems count={card.gems} label={say("gems_inside", { gems: card.gems })} />
    </span>
  );
}

function chargeText({ done, needed }: ChargeView): string {
  return done < needed ? say("charging", { done, needed }) : say("charged");
}
