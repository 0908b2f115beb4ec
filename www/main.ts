import { listenForBack, replaceAddress } from "./browser/back-button.ts";
import { checkBrowser } from "./browser/support.ts";
import { framedHost } from "./embed/frame.ts";
import { readLink } from "./game/link.ts";
import { type Host, mountGame } from "./mount.tsx";
import { keepOffline, takeUpdate } from "./offline/registration.ts";

async function start(root: HTMLElement): Promise<void> {
  const isFramed = window.parent !== window;
  if (!isFramed && (await takeUpdate())) return location.reload();

  const address = new URL(location.href);
  const inWords = address.searchParams.get("mode") === "text";
  // The mode becomes a setting, and a reload must not undo a later change of it.
  address.searchParams.delete("mode");
  if (inWords) replaceAddress(address.href);
  if (!isFramed) listenForBack();
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const host: Host = {
    saveKey: "hollowpack",
    keyboard: document,
    inWords,
    address: location.origin + location.pathname,
    link: readLink(location.search),
    reloaded: arrival?.type === "reload" || arrival?.type === "back_forward",
    forgetLink: () => replaceAddress(location.pathname),
  };
  await mountGame(root, { ...host, ...(isFramed ? framedHost() : { watch: keepOffline() }) });
}

const root = document.getElementById("game");
if (root && checkBrowser(root)) void start(root);
