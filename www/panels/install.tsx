import type { VNode } from "preact";
import { isWebKit } from "../browser/platform.ts";
import type { Game } from "../game/game.ts";
import { say } from "../page-content.ts";
import { Copy } from "./copy.tsx";
import { Sheet } from "./sheet.tsx";
import { useExport } from "./use-export.ts";

/** How to put the game on the home screen. On an iPhone the save has to be carried there by hand. */
export function Install({ game }: { game: Game }): VNode {
  return (
    <Sheet game={game} title={say("install")} name="transfer">
      {isWebKit() ? <CarryTheSave game={game} /> : <p>{say("install_shared")}</p>}
    </Sheet>
  );
}

function CarryTheSave({ game }: { game: Game }): VNode {
  const text = useExport(game, "profile");
  return (
    <>
      <p>{say("install_apart")}</p>
      <ol class="steps">
        <li>{say("install_copy")}</li>
        <li>{say("install_add")}</li>
        <li>{say("install_paste")}</li>
      </ol>
      <Copy text={text} label={say("copy_profile")} shown />
    </>
  );
}
