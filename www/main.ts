import { readLink } from "./game/link.ts";
import { mountGame } from "./mount.tsx";

const root = document.getElementById("game");
if (root) {
  const address = new URL(location.href);
  const inWords = address.searchParams.get("mode") === "text";
  // The mode becomes a setting, and a reload must not undo a later change of it.
  address.searchParams.delete("mode");
  if (inWords) history.replaceState(null, "", address);
  void mountGame(root, {
    saveKey: "hollowpack",
    keyboard: document,
    inWords,
    address: location.origin + location.pathname,
    link: readLink(location.search),
    forgetLink: () => history.replaceState(null, "", location.pathname),
  });
}
