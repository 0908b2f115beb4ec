import type { VNode } from "preact";
import { canVibrate } from "../../browser/platform.ts";
import type { Game } from "../../controller/game.ts";
import { TEXT_SIZES, textSize, volume } from "../../controller/saves/preferences.ts";
import type { SoundChannel } from "../../controller/saves/saves.ts";
import { say } from "../../page-content.ts";
import { Panel } from "../widgets/panel.tsx";

/** The profile's settings for sound, vibration, text, the map's contrast and the bar's hand. */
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
  const option = (name: "mirrored" | "high_contrast", label: string): VNode => {
    const isOn = saves.setting(name) === "yes";
    return toggle(label, isOn, () => saves.setSetting(name, isOn ? "" : "yes"));
  };
  const set = (name: "volume" | "text_size", value: string): void => {
    saves.setSetting(name, value);
    game.changed();
  };
  return (
    <Panel game={game} title={say("settings")}>
      <label class="volume">
        {say("volume")}
        <input
          type="range"
          min={0}
          max={100}
          step={10}
          value={volume(saves)}
          onInput={({ currentTarget }) => set("volume", currentTarget.value)}
        />
      </label>
      <small>{say("silent_switch")}</small>
      {channel("sounds", say("sounds"))}
      {channel("ambience", say("ambience"))}
      {canVibrate() && channel("vibration", say("vibration"))}
      <fieldset class="text-sizes">
        <legend>{say("text_size")}</legend>
        {TEXT_SIZES.map((size) => (
          <button
            type="button"
            key={size}
            aria-pressed={size === textSize(saves)}
            onClick={() => set("text_size", `${size}`)}
          >
            {size}%
          </button>
        ))}
      </fieldset>
      {option("high_contrast", say("high_contrast"))}
      {option("mirrored", say("mirror"))}
    </Panel>
  );
}
