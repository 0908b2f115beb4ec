// Keeps the page working under a browser's translation, which swaps each text node for elements of
// its own while Preact goes on writing to the old node. Each run of text is wrapped in an element
// that is keyed by the text, so a change replaces that element and the new one is translated
// afresh.

import { type ComponentChildren, Fragment, h, options } from "preact";

/** The tag is an unknown one, so that no CSS rule for a `span` matches it. */
const TAG = "text-run";
/** These may hold nothing but text. */
const PLAIN = new Set([TAG, "option", "textarea", "text", "tspan", "title"]);

const before = options.vnode;
options.vnode = (vnode) => {
  const { type, props } = vnode;
  const holdsText = typeof type === "string" ? !PLAIN.has(type) : type === Fragment;
  if (holdsText && props.children != null) props.children = wrapped(props.children);
  before?.(vnode);
};

function isText(child: unknown): child is string | number {
  return typeof child === "number" || (typeof child === "string" && child !== "");
}

/** Every child keeps its index, which is how Preact tells those with no key apart. */
function wrapped(children: ComponentChildren): ComponentChildren {
  if (isText(children)) return h(TAG, { key: `:${children}` }, `${children}`);
  if (!Array.isArray(children) || !children.some(isText)) return children;
  return children.map((child, index) => {
    if (!isText(child)) return child;
    // Neighbours are joined, so that a sentence is translated whole.
    if (isText(children[index - 1])) return null;
    let text = "";
    for (let next = index; isText(children[next]); next++) text += children[next];
    return h(TAG, { key: `${index}:${text}` }, text);
  });
}
