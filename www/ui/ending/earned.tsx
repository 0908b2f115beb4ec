import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import { newOrigins } from "../../controller/run-choice.ts";
import type { Figure } from "../../core/api.ts";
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
  const opened = newOrigins(saves, origins);
  return (
    <div class="earned">
      <Badge
        heading={opened.length > 1 ? say("origins_opened") : say("origin_opened")}
        things={opened}
      />
      <Badge heading={feats.length > 1 ? say("feats") : say("feat_done")} things={feats} />
    </div>
  );
}

interface BadgeProps {
  heading: string;
  things: { name: string; figure: Figure }[];
}

function Badge({ heading, things }: BadgeProps): VNode | null {
  const [first] = things;
  if (!first) return null;
  return (
    <p>
      <Icon figure={first.figure} />
      <small>{heading}</small> <b>{things.map(({ name }) => name).join(", ")}</b>
    </p>
  );
}
