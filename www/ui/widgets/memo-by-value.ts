import {
  Component,
  type ComponentType,
  type FunctionComponent,
  h,
  isValidElement,
  type VNode,
} from "preact";

/**
 * Makes a component that renders again only when the value of its props changes. Each snapshot is
 * made of new objects, so comparing them by identity would never skip a render. The component and
 * its children must show nothing but their props, their own state and contexts.
 */
export function memoByValue<P extends object>(Inner: FunctionComponent<P>): ComponentType<P> {
  return class extends Component<P> {
    override shouldComponentUpdate(next: P): boolean {
      return !isSameValue(this.props, next);
    }

    render(): VNode {
      return h(Inner, this.props as P) as VNode;
    }
  };
}

/** An instance of a class, such as the game, can change in place, so it never counts as the same. */
function isSameValue(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  if (isValidElement(a) && isValidElement(b)) {
    return a.type === b.type && a.key === b.key && isSameValue(a.props, b.props);
  }
  if (!isPlainData(a) || !isPlainData(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => key in b && isSameValue(a[key], b[key]))
  );
}

function isPlainData(value: object): value is Record<string, unknown> {
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}
