import { readLink } from "./game/link.ts";
import { mountGame } from "./mount.tsx";

const root = document.getElementById("game");
if (root) {
  void mountGame(root, {
    saveKey: "hollowpack",
    keyboard: document,
    link: readLink(location.search),
    forgetLink: () => history.replaceState(null, "", location.pathname),
  });
}
