import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { BonusView, CostView, ServiceView, StructureCard } from "../../core/api.ts";
import { figure, say } from "../../page-content.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { InfoRow } from "../widgets/info-row.tsx";
import { Panel } from "../widgets/panel.tsx";

/** Uses, upgrades, moves or takes down a structure. */
export function StructurePanel({ game, plot }: { game: Game; plot: number }): VNode | null {
  const { structures } = useMemo(() => game.play.query({ type: "house" }), [game.view]);
  const card = structures.find((one) => one.plot === plot);
  if (!card) return null;
  const { pack } = game.view;
  const isStocked = pack.chest.length > 0;
  const { upgrade, take_down, moves } = card;
  const stuck = moves.every(({ obstacle }) => obstacle) ? moves[0]?.obstacle : null;
  const footer = (
    <>
      {upgrade && (
        <ActionButton
          game={game}
          action={upgrade.buy.action}
          shortcut="U"
          primary
          repeats
          idle={!!upgrade.buy.obstacle}
        >
          {say("upgrade")}
        </ActionButton>
      )}
      <button
        type="button"
        class={stuck ? "idle" : undefined}
        aria-keyshortcuts="M"
        onClick={() =>
          stuck ? game.showMessage(stuck) : game.openPanel({ type: "placing", id: card.id })
        }
      >
        {say("move")}
      </button>
      <ActionButton
        game={game}
        action={take_down.action}
        shortcut="Delete"
        idle={!!take_down.obstacle}
        onDone={() => game.closePanel()}
      >
        {say("take_down")}
      </ActionButton>
    </>
  );
  return (
    <Panel game={game} title={card.name} name="structure" footer={footer}>
      <InfoRow figure={card.figure} name={levelText(card)}>
        <span>{card.text}</span>
        <Bonuses bonuses={card.bonuses} />
      </InfoRow>
      <Services game={game} services={card.services} keyed />
      {card.id === "chest" && (
        <button
          type="button"
          onClick={() =>
            game.openPanel({ type: "pack", picked: isStocked ? { slot: pack.items.length } : null })
          }
        >
          {isStocked ? say("open_chest") : say("fill_chest")}
        </button>
      )}
      {upgrade && (
        <section>
          <h3>{say("level", { level: card.level + 1 })}</h3>
          <p>{upgrade.text}</p>
          <Price cost={upgrade.cost} />
        </section>
      )}
      <small>{card.siege}</small>
    </Panel>
  );
}

export function levelText({ level, levels }: StructureCard): string {
  return say("level_of", { level, levels });
}

interface ServicesProps {
  game: Game;
  services: ServiceView[];
  keyed?: boolean;
}

export function Services({ game, services, keyed }: ServicesProps): VNode {
  // The panel hides the log, so the result of a service is shown beside its button.
  const [outcome, setOutcome] = useState<{ label: string; text: string } | null>(null);
  const use = (label: string, service: ServiceView): void => {
    const last = game.play.recentLog.at(-1);
    if (!game.attempt(service.order.action)) return;
    const { recentLog } = game.play;
    const said = recentLog.slice(last ? recentLog.indexOf(last) + 1 : 0);
    setOutcome({ label, text: said.map(({ text }) => text).join(" ") });
  };
  return (
    <>
      {services.map((service, index) => {
        const { label, obstacle } = service.order;
        return (
          <div key={label} class="service">
            <p>
              {service.text}
              {outcome?.label === label ? (
                <small class="gained" role="status">
                  {outcome.text}
                </small>
              ) : (
                obstacle && <small class="unmet">{obstacle}</small>
              )}
            </p>
            <button
              type="button"
              class={obstacle ? "idle" : "primary"}
              aria-keyshortcuts={keyed ? `${index + 1}` : undefined}
              onClick={() => use(label, service)}
            >
              {label}
            </button>
          </div>
        );
      })}
    </>
  );
}

export function Price({ cost }: { cost: CostView }): VNode {
  return (
    <p class="price">
      <Icon figure={figure("gem")} />
      <span>
        <b>{cost.text}</b>
        <small class={cost.affordable ? undefined : "unmet"}>{cost.terms}</small>
      </span>
    </p>
  );
}

export function Bonuses({ bonuses }: { bonuses: BonusView[] }): VNode {
  return (
    <>
      {bonuses.map(({ text, active }) => (
        <small key={text} class={active ? "gained" : undefined}>
          {active ? say("bonus_active") : say("bonus_idle")} {text}
        </small>
      ))}
    </>
  );
}
