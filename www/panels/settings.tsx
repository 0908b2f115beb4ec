import type { VNode } from "preact";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { type Channel, canVibrate } from "../sound/sound.ts";
import { Sheet } from "./sheet.tsx";

export function Settings({ game }: { game: Game }): VNode {
  const { saves, sound } = game;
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
  const channel = (name: Channel, label: string): VNode =>
    toggle(label, sound.isOn(name), () => saves.set(name, sound.isOn(name) ? "off" : "on"));
  const mirrored = saves.setting("mirrored") === "yes";
  return (
    <Sheet game={game} title={say("settings")}>
      {channel("sounds", say("sounds"))}
      {channel("ambience", say("ambience"))}
      {canVibrate() && channel("vibration", say("vibration"))}
      {toggle(say("mirror"), mirrored, () => saves.set("mirrored", mirrored ? "" : "yes"))}
    </Sheet>
  );
}
