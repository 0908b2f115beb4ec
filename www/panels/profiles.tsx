import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ProfileView } from "../core.ts";
import type { Game } from "../game/game.ts";
import { Warning } from "../hud/notices.tsx";
import { say } from "../page-content.ts";
import { LineForm } from "./line-form.tsx";
import { useSecondTap } from "./second-tap.ts";
import { Sheet } from "./sheet.tsx";

export function Profiles({ game }: { game: Game }): VNode {
  const [open, setOpen] = useState<string | null>(null);
  const profiles = game.saves.profiles();
  const edit = (name: string | null): void => {
    setOpen(name);
    game.cancel();
  };
  const add = (name: string): boolean => {
    const refusal = game.saves.add(name);
    if (refusal !== null) game.cancel(refusal);
    return refusal === null && game.runs.switchProfile(name);
  };
  const row = (profile: ProfileView): VNode => {
    const { name, current } = profile;
    if (name === open) {
      return <Changes key={name} game={game} profile={profile} onDone={() => edit(null)} />;
    }
    return (
      <div key={name} class="entry">
        <button
          type="button"
          class="profile"
          aria-label={say("play_as", { name })}
          aria-pressed={current}
          onClick={() => (current ? game.open(null) : game.runs.switchProfile(name))}
        >
          <strong translate={false}>{name}</strong>
          {current && <small>{say("playing_now")}</small>}
        </button>
        <button type="button" aria-label={say("edit_profile", { name })} onClick={() => edit(name)}>
          {say("edit")}
        </button>
      </div>
    );
  };
  return (
    <Sheet game={game} title={say("profiles")} name="profiles">
      <p class="quiet">{say("profiles_hint")}</p>
      {typeof profiles === "string" ? <p>{profiles}</p> : profiles.map(row)}
      {open === null && <LineForm label={say("new_profile")} verb={say("add")} onSubmit={add} />}
    </Sheet>
  );
}

interface ChangesProps {
  game: Game;
  profile: ProfileView;
  onDone(): void;
}

function Changes({ game, profile: { name, current }, onDone }: ChangesProps): VNode {
  const settle = (refusal: string | null): boolean => {
    if (refusal === null) onDone();
    else game.cancel(refusal);
    return refusal === null;
  };
  const [doubt, remove] = useSecondTap(() => settle(game.saves.remove(name)));
  return (
    <LineForm
      label={say("profile_name")}
      verb={say("rename")}
      initial={name}
      onSubmit={(text) => settle(game.saves.rename(name, text))}
    >
      {doubt && <Warning text={say("remove_profile", { name })} armed={doubt === "armed"} />}
      <div class="pair">
        {!current && (
          <button type="button" class={doubt ? "danger" : undefined} onClick={remove}>
            {say("remove")}
          </button>
        )}
        <button type="button" onClick={onDone}>
          {say("cancel")}
        </button>
      </div>
    </LineForm>
  );
}
