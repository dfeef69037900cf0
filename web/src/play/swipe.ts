// The calculator's screen under a finger: a swipe is an arrow, and a tap is EXE.

import { useRef } from "preact/hooks";
import type { Session } from "./session";

/** In CSS pixels: a tap moves less than the first, and a swipe more than the second. */
const [TAP, SWIPE] = [10, 20];

/** The event handlers of the screen. One swipe is one step, since every step counts. */
export function useSwipes(session: Session) {
  const down = useRef<PointerEvent | undefined>(undefined);
  return {
    onPointerDown(event: PointerEvent) {
      down.current = event.isPrimary && event.pointerType !== "mouse" ? event : undefined;
    },
    onPointerUp({ x, y }: PointerEvent) {
      if (!down.current) return;
      const [dx, dy] = [x - down.current.x, y - down.current.y];
      const [across, along] = [dx > 0 ? "RIGHT" : "LEFT", dy > 0 ? "DOWN" : "UP"];
      down.current = undefined;
      if (Math.hypot(dx, dy) < TAP) session.tap("EXE");
      else if (Math.hypot(dx, dy) > SWIPE)
        session.tap(Math.abs(dx) > Math.abs(dy) ? across : along);
    },
  };
}
