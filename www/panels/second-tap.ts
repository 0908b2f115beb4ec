import { useEffect, useState } from "preact/hooks";
import { SECOND_TAP_MS } from "../game/play.ts";

type Doubt = "raised" | "armed" | null;

/** For a button that destroys something: `press` does `act` only when it is pressed again. */
export function useSecondTap(act: () => void): [doubt: Doubt, press: () => void] {
  const [doubt, setDoubt] = useState<Doubt>(null);
  useEffect(() => {
    if (doubt !== "raised") return;
    const timer = setTimeout(() => setDoubt("armed"), SECOND_TAP_MS);
    return () => clearTimeout(timer);
  }, [doubt]);
  return [doubt, () => (doubt === "armed" ? act() : setDoubt("raised"))];
}
