import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { Line, TalkView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { logSentence } from "../log/log-paragraphs.tsx";
import { countedName, ItemInfo } from "../pack/item-info.tsx";
import { ActionButton } from "../widgets/action-button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";
import { BarterPanel, Worth } from "./barter-panel.tsx";

/** Shows a talk with a person or an adventurer, or an open book. */
export function TalkPanel({ game, talk }: { game: Game; talk: TalkView }): VNode {
  // What is being paid for: one of the wares, or the wage.
  const [picked, setPicked] = useState<number | "wage" | null>(null);
  const { name, figure, lines, replies, accept, wares, wage } = talk;
  const pick = (paidFor: typeof picked): void => {
    setPicked(paidFor);
    game.cancel();
  };
  const back = (): void => pick(null);
  if (picked === "wage" && accept) {
    return (
      <BarterPanel game={game} title={accept.label} query={{ type: "hire" }} onBack={back}>
        <InfoRow figure={figure} name={name}>
          <small>{lines.at(-1)}</small>
        </InfoRow>
      </BarterPanel>
    );
  }
  const ware = typeof picked === "number" ? wares[picked] : undefined;
  if (typeof picked === "number" && ware) {
    return (
      <BarterPanel
        game={game}
        title={say("barter")}
        query={{ type: "barter", ware: picked }}
        onBack={back}
      >
        <ItemInfo item={ware.item} />
      </BarterPanel>
    );
  }

  // The panel covers the log, so lines about what changed hands are repeated here.
  const isNews = ({ text }: Line): boolean => !lines.some((line) => text.includes(line));
  const outcome = talk.readable ? [] : game.play.newLogLines.filter(isNews);
  const paysWage = wage !== null && accept?.obstacle === null;
  const buttons = replies.map(({ label, action }, index) => (
    <ActionButton key={label} game={game} action={action} shortcut={`${index + 1}`}>
      {label}
    </ActionButton>
  ));
  const footer =
    wares.length > 0
      ? buttons
      : replies.length === 0 && (
          <>
            {paysWage && (
              <button
                type="button"
                class="primary"
                aria-keyshortcuts="G"
                onClick={() => pick("wage")}
              >
                {accept.label}
              </button>
            )}
            {accept && !paysWage && (
              <ActionButton
                game={game}
                action={accept.action}
                idle={!!accept.obstacle}
                shortcut="G"
                primary
              >
                {accept.label}
              </ActionButton>
            )}
            <ActionButton game={game} action={{ type: "end_talk" }}>
              {say("leave")}
            </ActionButton>
          </>
        );
  return (
    <Panel
      game={game}
      title={name}
      kind="peek"
      name="talking"
      page={lines.join()}
      footer={footer}
      onClose={() => game.attempt({ type: "end_talk" })}
    >
      <div class="speech" aria-live="polite">
        <span class="portrait" style={{ color: figure.tint }}>
          <Icon figure={figure} />
        </span>
        <div>
          {lines.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      </div>
      {outcome.length > 0 && (
        <p class="outcome" role="status">
          {outcome.map(logSentence)}
        </p>
      )}
      {accept?.obstacle && game.play.message === null && <p class="unmet">{accept.obstacle}</p>}
      {wares.length > 0 ? (
        <div class="wares">
          {wares.map(({ item, price }, index) => (
            <button type="button" key={index} onClick={() => pick(index)}>
              <Icon figure={item.figure} />
              <span>{countedName(item)}</span>
              <Worth worth={price} />
            </button>
          ))}
        </div>
      ) : (
        replies.length > 0 && <div class="replies">{buttons}</div>
      )}
    </Panel>
  );
}
