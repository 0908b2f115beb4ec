import { useEffect, useRef, useState } from "preact/hooks";
import { SECOND_TAP_MS } from "../game/play.ts";

type Doubt = "raised" | "armed" | null;

/** For a button that destroys something: `press` does `act` only when it is pressed again. */
export function useSecondTap(act: () => void): [doubt: Doubt, press: () => void] {
  const [doubt, setDoubt] = useState<Doubt>(null);
  const arming = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(arming.current), []);
  // A press that comes early starts the pause again.
  const raise = (): void => {
    setDoubt("raised");
    clearTimeout(arming.current);
    arming.current = setTimeout(() => setDoubt("armed"), SECOND_TAP_MS);
  };
  return [doubt, doubt === "armed" ? act : raise];
}
