import type { VNode } from "preact";
import type { ArtifactCard, ChargeView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { Gems } from "../pack/gems.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { ThemeTag } from "./theme-tag.tsx";

interface ArtifactInfoProps {
  card: ArtifactCard;
  /** A "summary" leaves out the explanations, and a "gasp" all but what breaking it does. */
  detail: "full" | "summary" | "gasp";
  isOffered?: boolean;
}

/** Describes what an Artifact does while it is kept, and then what breaking it does. */
export function ArtifactInfo({ card, detail, isOffered = false }: ArtifactInfoProps): VNode {
  const { charge, curse, risk, themes } = card;
  const isFull = detail === "full";
  // An offer is weighed first for what it does while kept, so its gasp waits until it is picked.
  const holdsGaspBack = detail === "summary" && isOffered;
  const tellsGasp = detail !== "gasp" && !holdsGaspBack;
  const tags = detail !== "gasp" && (
    <>
      {card.rare && <span class="rare">{say("rare")}</span>}
      {themes.map((theme) => (
        <ThemeTag key={theme.id} theme={theme} isOffered={isOffered} />
      ))}
    </>
  );
  // What a set does is told on the card that is being weighed, and on one that would complete it.
  const sets = themes.filter(({ count, needed }) => isOffered && (isFull || count + 1 === needed));
  return (
    <span class="artifact">
      <InfoRow figure={card.figure} name={card.name} aside={tags}>
        <span>{{ full: card.text, summary: card.summary, gasp: card.last_gasp }[detail]}</span>
        {detail !== "gasp" && charge && (
          <small>
            {charge.invoke && <b>{chargeText(charge)}. </b>}
            {charge.text}
          </small>
        )}
        {sets.map(({ id, name, needed, text }) => (
          <small key={id} class="set-text">
            <b>{say("set_of", { name, needed })}</b> {text}
          </small>
        ))}
      </InfoRow>
      <span class="breaking">
        {tellsGasp && (
          <small>
            <b>{say("last_gasp")}</b> {isFull ? card.last_gasp : card.gasp_summary}
          </small>
        )}
        <small class="curse">
          {holdsGaspBack && <b>{say("last_gasp")} </b>}
          <Gems count={card.gems} label={say("gems_inside", { gems: card.gems })} />{" "}
          {card.later_gems !== null && `${say("later_gems", { gems: card.later_gems })} `}
          {isOffered && `${say("once_carried")} `}·{" "}
          <b class="risk">{say("curse_risk", { risk, name: curse.name })}</b>{" "}
          {isFull && `${curse.text} ${curse.term}`}
        </small>
      </span>
    </span>
  );
}

function chargeText({ done, needed }: ChargeView): string {
  return done < needed ? say("charging", { done, needed }) : say("charged");
}
