import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { newOrigins } from "../../controller/run-choice.ts";
import { say } from "../../page-content.ts";
import { Icon } from "../widgets/icon.tsx";

/** Tells of each origin that has opened, and of the last turn's feats, whose banners are covered. */
export function Earned({ game }: { game: Game }): VNode {
  const { play, saves } = game;
  const { origins } = useMemo(() => play.query({ type: "origins" }), [game.view]);
  const events = play.recent.turns.at(-1)?.events ?? [];
  const feats = events.flatMap((event) =>
    event.type === "feat_done" && !event.opens ? event : [],
  );
  const earned = [
    ...newOrigins(saves, origins).map((one) => ({ ...one, heading: say("origin_opened") })),
    ...feats.map((one) => ({ ...one, heading: say("feat_done") })),
  ];
  return (
    <div class="earned">
      {earned.map(({ figure, heading, name }) => (
        <p key={name}>
          <Icon figure={figure} />
          <small>{heading}</small> <b>{name}</b>
        </p>
      ))}
    </div>
  );
}
