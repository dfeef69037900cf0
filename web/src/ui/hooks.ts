// Ties the window's events and frames to a component's lifetime.

import { useLayoutEffect, useRef } from "preact/hooks";

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
) {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

/** Calls `onFrame` before each repaint, with the milliseconds since the last, while `isOn`. */
export function useFrames(onFrame: (elapsed: number) => void, isOn = true) {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useLayoutEffect(() => {
    if (!isOn) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      latest.current(now - (last ?? now));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [isOn]);
}

/** Whether a key press is meant for a field, and so is no shortcut. */
export function isTyping({ target }: KeyboardEvent) {
  const fields = "textarea, select, input:not([type=range], [type=checkbox], [type=radio])";
  return target instanceof Element && target.matches(fields);
}

/** Which of the two a key press asks for, if any. */
export function historyKey({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || altKey || !/^[yz]$/i.test(key)) return undefined;
  return key.toLowerCase() === "z" && !shiftKey ? "undo" : "redo";
}
