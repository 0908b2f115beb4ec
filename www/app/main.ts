// The entry point of the game's own page, whether it is in a tab or in an iframe.

import { checkBrowser } from "../browser/support.ts";
import { isGentle, readLink } from "../controller/links.ts";
import { iframeHost } from "../embed/iframe-host.ts";
import { keepOffline, takeUpdate } from "../offline/registration.ts";
import { listenForBack, replaceAddress } from "../ui/hooks/use-back.ts";
import { type Host, mountGame } from "./mount.tsx";

async function start(root: HTMLElement): Promise<void> {
  const isFramed = window.parent !== window;
  if (!isFramed && (await takeUpdate())) return location.reload();

  const address = new URL(location.href);
  const textMode = address.searchParams.get("mode") === "text";
  // The mode becomes a setting, and a reload must not undo a later change of it.
  address.searchParams.delete("mode");
  if (textMode) replaceAddress(address.href);
  if (!isFramed) listenForBack();
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const host: Host = {
    saveKey: "hollowpack",
    keyboard: document,
    textMode,
    address: location.origin + location.pathname,
    link: readLink(location.search),
    gentle: isGentle(address.searchParams.get("gentle")),
    reloaded: navigation?.type === "reload" || navigation?.type === "back_forward",
    forgetLink: () => replaceAddress(location.pathname),
  };
  await mountGame(root, { ...host, ...(isFramed ? iframeHost() : { onSnapshot: keepOffline() }) });
}

const root = document.getElementById("game");
if (root && checkBrowser(root)) void start(root);
