// Defines the <hollowpack-game> element. It is built to dist/element.js, and exports nothing.

import { mountGame } from "../app/mount.tsx";
import { checkBrowser } from "../browser/support.ts";
import { isGentle, readLink } from "../controller/links.ts";
import { say } from "../page-content.ts";
import { hostEventEmitter } from "./host-events.ts";
import { defaultSaveKey, hostLink, slotFor } from "./save-key.ts";
import { shadowStyles } from "./shadow-styles.ts";

const TAG = "hollowpack-game";
/** These mean what they do in the page's address. */
const LINK_ATTRIBUTES = ["seed", "gentle", "origin", "short"];

/** The save key of each game that is now on the page. */
const keysInUse = new Map<HTMLElement, string>();

function defaultKey(element: HTMLElement): string {
  const first = Math.max(0, [...document.querySelectorAll<Element>(TAG)].indexOf(element));
  // An element inserted before a running game, or in a shadow tree, takes the next free position.
  for (let position = first; ; position++) {
    const key = defaultSaveKey(location.pathname, `${position + 1}`);
    if (![...keysInUse.values()].includes(key)) return key;
  }
}

function siteOf(element: HTMLElement): string {
  const given = element.getAttribute("site")?.replace(/\/?$/, "/");
  return new URL(".", given ? new URL(given, document.baseURI) : import.meta.url).href;
}

function queryOf(element: HTMLElement): Record<string, string> {
  const given = [...element.attributes].filter(
    // An empty seed is none, although an empty flag is on.
    ({ name, value }) => LINK_ATTRIBUTES.includes(name) && (name !== "seed" || value),
  );
  return Object.fromEntries(given.map(({ name, value }) => [name, value]));
}

function define(): void {
  class GameElement extends HTMLElement {
    static readonly observedAttributes = [...LINK_ATTRIBUTES, "save-key"];
    readonly #shadow = this.attachShadow({ mode: "open" });
    /** The attributes that the running game was started with. */
    #startedWith: string | null = null;
    #unmount: (() => void) | null = null;
    #changes: Promise<void> = Promise.resolve();

    connectedCallback(): void {
      this.#queueRestart();
    }

    disconnectedCallback(): void {
      this.#queueRestart();
    }

    attributeChangedCallback(): void {
      this.#queueRestart();
    }

    /**
     * Restarts are queued, so that moving the element or setting two attributes causes at most one.
     */
    #queueRestart(): void {
      this.#changes = this.#changes.then(() => this.#restart()).catch(reportError);
    }

    async #restart(): Promise<void> {
      const [link, given] = [readLink(queryOf(this)), this.getAttribute("save-key")];
      const gentle = isGentle(this.getAttribute("gentle"));
      const attributes = this.isConnected ? JSON.stringify([link, given, gentle]) : null;
      if (attributes === this.#startedWith) return;
      this.#startedWith = attributes;
      this.#unmount?.();
      this.#unmount = null;
      keysInUse.delete(this);
      if (attributes === null) return;

      const key = given || defaultKey(this);
      keysInUse.set(this, key);
      const [root, saveKey] = [this.#createRoot(), slotFor(key)];
      if (!checkBrowser(root)) return;
      this.#shadow.adoptedStyleSheets = [shadowStyles(root)];
      this.#unmount = await mountGame(root, {
        saveKey,
        keyboard: root,
        embedded: true,
        textMode: false,
        address: siteOf(this),
        gentle,
        ...hostLink(saveKey, link),
        onSnapshot: hostEventEmitter((type, detail) =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
        ),
      });
    }

    #createRoot(): HTMLElement {
      const root = Object.assign(document.createElement("div"), { id: "game", lang: "en" });
      root.append(
        Object.assign(document.createElement("p"), {
          className: "loading",
          textContent: say("title"),
        }),
      );
      this.#shadow.replaceChildren(root);
      return root;
    }
  }
  customElements.define(TAG, GameElement);
}

// This module may be imported by a server that renders the host's page, or be loaded twice.
if (typeof customElements !== "undefined" && !customElements.get(TAG)) define();
