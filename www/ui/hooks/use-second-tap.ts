import { useEffect, useRef, useState } from "preact/hooks";
import { SECOND_TAP_MS } from "../../controller/timing.ts";

type ConfirmState = "raised" | "armed" | null;

/**
 * Guards a destructive button that is not a game action: `press` calls `act` only the second time.
 */
export function useSecondTap(act: () => void): [confirm: ConfirmState, press: () => void] {
  const [confirm, setConfirm] = useState<ConfirmState>(null);
  const armTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(armTimer.current), []);
  // A press that comes early starts the pause again.
  const raise = (): void => {
    setConfirm("raised");
    clearTimeout(armTimer.current);
    armTimer.current = setTimeout(() => setConfirm("armed"), SECOND_TAP_MS);
  };
  return [confirm, confirm === "armed" ? act : raise];
}
