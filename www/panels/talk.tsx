import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Line, TalkView } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { sentence } from "../hud/messages.tsx";
import { say } from "../page-content.ts";
import { Barter, Worth } from "./barter.tsx";
import { Plate } from "./entries.tsx";
import { countedName, ItemPlate } from "./properties.tsx";
import { Deed, Sheet } from "./sheet.tsx";

/** A talk with a person or an adventurer, or an open book. */
export function Talk({ game, talk }: { game: Game; talk: TalkView }): VNode {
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
      <Barter game={game} title={accept.label} query={{ type: "hire" }} onBack={back}>
        <Plate figure={figure} name={name}>
          <small>{lines.at(-1)}</small>
        </Plate>
      </Barter>
    );
  }
  const ware = typeof picked === "number" ? wares[picked] : undefined;
  if (typeof picked === "number" && ware) {
    return (
      <Barter
        game={game}
        title={say("barter")}
        query={{ type: "barter", ware: picked }}
        onBack={back}
      >
        <ItemPlate item={ware.item} />
      </Barter>
    );
  }

  // The sheet covers the log, so what changed hands is told here.
  const isNews = ({ text }: Line): boolean => !lines.some((line) => text.includes(line));
  const outcome = talk.readable ? [] : game.play.said.filter(isNews);
  const paysWage = wage !== null && accept?.obstacle === null;
  const buttons = replies.map(({ label, action }, index) => (
    <Deed key={label} game={game} action={action} shortcut={`${index + 1}`}>
      {label}
    </Deed>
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
              <Deed
                game={game}
                action={accept.action}
                idle={!!accept.obstacle}
                shortcut="G"
                primary
              >
                {accept.label}
              </Deed>
            )}
            <Deed game={game} action={{ type: "end_talk" }}>
              {say("leave")}
            </Deed>
          </>
        );
  return (
    <Sheet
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
          {outcome.map(sentence)}
        </p>
      )}
      {accept?.obstacle && game.play.remark === null && <p class="lacking">{accept.obstacle}</p>}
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
    </Sheet>
  );
}
