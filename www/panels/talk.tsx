import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TalkView } from "../core.ts";
import { Icon } from "../figures/icon.tsx";
import type { Game } from "../game/game.ts";
import { sentence } from "../hud/messages.tsx";
import { say } from "../page-content.ts";
import { Barter, Worth } from "./barter.tsx";
import { countedName } from "./properties.tsx";
import { Deed, Sheet } from "./sheet.tsx";

/** A talk with a person or an adventurer, or an open book. */
export function Talk({ game, talk }: { game: Game; talk: TalkView }): VNode {
  const [picked, setPicked] = useState<number | null>(null);
  const { name, figure, lines, replies, accept, wares } = talk;
  const pick = (ware: number | null): void => {
    setPicked(ware);
    game.cancel();
  };
  const ware = picked === null ? undefined : wares[picked];
  if (picked !== null && ware) {
    return <Barter game={game} index={picked} ware={ware} onBack={() => pick(null)} />;
  }

  // The sheet covers the log, so what changed hands is told here.
  const outcome = game.play.said.filter(({ text }) => !lines.some((line) => text.includes(line)));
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
            {accept && (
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
          {lines.map((line) => (
            <p key={line}>{line}</p>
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
