import type { VNode } from "preact";
import { isWebKit } from "../../browser/platform.ts";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { CopyButton } from "../sharing/copy-button.tsx";
import { Panel } from "../widgets/panel.tsx";
import { useExport } from "./use-export.ts";

/**
 * Explains how to add the game to the home screen.
 * On an iPhone the save must be copied there by hand.
 */
export function InstallPanel({ game }: { game: Game }): VNode {
  return (
    <Panel game={game} title={say("install")} name="transfer">
      {isWebKit() ? <CopySaveSteps game={game} /> : <p>{say("install_shared")}</p>}
    </Panel>
  );
}

function CopySaveSteps({ game }: { game: Game }): VNode {
  const text = useExport(game, "profile");
  return (
    <>
      <p>{say("install_apart")}</p>
      <ol class="steps">
        <li>{say("install_copy")}</li>
        <li>{say("install_add")}</li>
        <li>{say("install_paste")}</li>
      </ol>
      <CopyButton text={text} label={say("copy_profile")} showsText />
    </>
  );
}
