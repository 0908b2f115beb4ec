import type { VNode } from "preact";
import { canVibrate } from "../../browser/platform.ts";
import type { Game } from "../../controller/game.ts";
import type { SoundChannel } from "../../controller/saves/saves.ts";
import { say } from "../../page-content.ts";
import { Panel } from "../widgets/panel.tsx";

/** The switches for sound, vibration and the left-handed bar. */
export function SettingsPanel({ game }: { game: Game }): VNode {
  const { saves } = game;
  const toggle = (label: string, isOn: boolean, flip: () => void): VNode => {
    const press = (): void => {
      flip();
      game.changed();
    };
    return (
      <button type="button" class="switch" role="switch" aria-checked={isOn} onClick={press}>
        {label}
      </button>
    );
  };
  const channel = (name: SoundChannel, label: string): VNode =>
    toggle(label, saves.isOn(name), () => saves.setSetting(name, saves.isOn(name) ? "off" : "on"));
  const mirrored = saves.setting("mirrored") === "yes";
  return (
    <Panel game={game} title={say("settings")}>
      {channel("sounds", say("sounds"))}
      {channel("ambience", say("ambience"))}
      {canVibrate() && channel("vibration", say("vibration"))}
      {toggle(say("mirror"), mirrored, () => saves.setSetting("mirrored", mirrored ? "" : "yes"))}
    </Panel>
  );
}
