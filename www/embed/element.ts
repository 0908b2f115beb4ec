// Built to dist/element.js. It defines <hollowpack-game>, and exports nothing.
import { checkBrowser } from "../browser/support.ts";
import { mountGame } from "../mount.tsx";
import { say } from "../page-content.ts";
import { herald } from "./herald.ts";
import { keyAt, slotFor, standingLink } from "./lodging.ts";
import { stylesFor } from "./styles.ts";

const TAG = "hollowpack-game";

/** The keys of the games now on the page. */
const taken = new Map<HTMLElement, string>();

function defaultKey(element: HTMLElement): string {
  const first = Math.max(0, [...document.querySelectorAll<Element>(TAG)].indexOf(element));
  // One that is put in ahead of a running game, or in a shadow tree, takes the next place free.
  for (let position = first; ; position++) {
    const key = keyAt(location.pathname, `${position + 1}`);
    if (![...taken.values()].includes(key)) return key;
  }
}

function siteOf(element: HTMLElement): string {
  const given = element.getAttribute("site")?.replace(/\/?$/, "/");
  return new URL(".", given ? new URL(given, document.baseURI) : import.meta.url).href;
}

function define(): void {
  class GameElement extends HTMLElement {
    static readonly observedAttributes = ["seed", "save-key"];
    readonly #shadow = this.attachShadow({ mode: "open" });
    /** The attributes that the running game was started with. */
    #terms: string | null = null;
    #unmount: (() => void) | null = null;
    #changes: Promise<void> = Promise.resolve();

    connectedCallback(): void {
      this.#review();
    }

    disconnectedCallback(): void {
      this.#review();
    }

    attributeChangedCallback(): void {
      this.#review();
    }

    /** Waits its turn, so that a move within the page or two new attributes restart nothing twice. */
    #review(): void {
      this.#changes = this.#changes.then(() => this.#restart()).catch(reportError);
    }

    async #restart(): Promise<void> {
      const [seed, given] = [this.getAttribute("seed"), this.getAttribute("save-key")];
      const terms = this.isConnected ? JSON.stringify([seed, given]) : null;
      if (terms === this.#terms) return;
      this.#terms = terms;
      this.#unmount?.();
      this.#unmount = null;
      taken.delete(this);
      if (terms === null) return;

      const key = given || defaultKey(this);
      taken.set(this, key);
      const [root, saveKey] = [this.#furnish(), slotFor(key)];
      if (!checkBrowser(root)) return;
      this.#shadow.adoptedStyleSheets = [stylesFor(root)];
      this.#unmount = await mountGame(root, {
        saveKey,
        keyboard: root,
        embedded: true,
        inWords: false,
        address: siteOf(this),
        ...standingLink(saveKey, seed ? { seed, depth: null } : null),
        watch: herald((type, detail) =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
        ),
      });
    }

    #furnish(): HTMLElement {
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

// A server that renders the host's page imports this too, and a page may hold the script twice.
if (typeof customElements !== "undefined" && !customElements.get(TAG)) define();
