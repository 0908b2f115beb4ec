import type { VNode } from "preact";
import type { HookedView } from "../core.ts";
import type { Game } from "../game/game.ts";
import { Plate } from "./entries.tsx";
import { PropertyNames } from "./properties.tsx";
import { Deed, Sheet } from "./sheet.tsx";

/** A panel and not a card, since a stray tap on the map would lose the fish. */
export function Hooked({ game, hooked }: { game: Game; hooked: HookedView }): VNode {
  const { title, fish, terms, land, release } = hooked;
  const answers = (
    <>
      <Deed game={game} action={land.action} shortcut="G" primary>
        {land.label}
      </Deed>
      <Deed game={game} action={release.action} shortcut="N">
        {release.label}
      </Deed>
    </>
  );
  return (
    <Sheet game={game} title={title} kind="question" footer={answers}>
      <Plate figure={fish.figure} name={terms}>
        <span>
          {fish.summary} <i class="flavor">{fish.flavor}</i>{" "}
          <PropertyNames properties={fish.properties} />
        </span>
      </Plate>
    </Sheet>
  );
}
