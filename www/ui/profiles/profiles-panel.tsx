import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../controller/game.ts";
import type { ProfileView } from "../../core/api.ts";
import { say } from "../../page-content.ts";
import { useSecondTap } from "../hooks/use-second-tap.ts";
import { LineForm } from "../widgets/line-form.tsx";
import { Panel } from "../widgets/panel.tsx";
import { ConfirmWarning } from "../widgets/prompt.tsx";

/** Switches, adds, renames and removes profiles. */
export function ProfilesPanel({ game }: { game: Game }): VNode {
  const [open, setOpen] = useState<string | null>(null);
  const profiles = game.saves.profiles();
  const edit = (name: string | null): void => {
    setOpen(name);
    game.cancel();
  };
  const add = (name: string): boolean => {
    const refusal = game.saves.addProfile(name);
    if (refusal !== null) game.showMessage(refusal);
    return refusal === null && game.runs.switchProfile(name);
  };
  const row = (profile: ProfileView): VNode => {
    const { name, current } = profile;
    if (name === open) {
      return <ProfileEditor key={name} game={game} profile={profile} onDone={() => edit(null)} />;
    }
    return (
      <div key={name} class="input-row">
        <button
          type="button"
          class="profile"
          aria-label={say("play_as", { name })}
          aria-pressed={current}
          onClick={() => (current ? game.closePanel() : game.runs.switchProfile(name))}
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
    <Panel game={game} title={say("profiles")} name="profiles">
      <p class="quiet">{say("profiles_hint")}</p>
      {typeof profiles === "string" ? <p>{profiles}</p> : profiles.map(row)}
      {open === null && (
        <LineForm label={say("new_profile")} submitLabel={say("add")} onSubmit={add} />
      )}
    </Panel>
  );
}

interface ProfileEditorProps {
  game: Game;
  profile: ProfileView;
  onDone(): void;
}

function ProfileEditor({ game, profile: { name, current }, onDone }: ProfileEditorProps): VNode {
  const settle = (refusal: string | null): boolean => {
    if (refusal === null) onDone();
    else game.showMessage(refusal);
    return refusal === null;
  };
  const [confirm, remove] = useSecondTap(() => settle(game.saves.removeProfile(name)));
  return (
    <LineForm
      label={say("profile_name")}
      submitLabel={say("rename")}
      initial={name}
      onSubmit={(text) => settle(game.saves.renameProfile(name, text))}
    >
      {confirm && (
        <ConfirmWarning text={say("remove_profile", { name })} armed={confirm === "armed"} />
      )}
      <div class="pair">
        {!current && (
          <button type="button" class={confirm ? "danger" : undefined} onClick={remove}>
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
