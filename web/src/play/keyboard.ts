// Plays the calculator's keys on a computer's keyboard.

import { useRef } from "preact/hooks";
import { keyOnComputer } from "../core";
import { isTyping, useWindowEvent } from "../ui/hooks";
import type { Session } from "./session";

function calculatorKey({ key, code }: KeyboardEvent) {
  // Digits go by their place, since a French keyboard needs Shift for them.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  // Tab is how a keyboard gets about the page.
  return key === "Tab" ? undefined : keyOnComputer(digit ?? key);
}

export function useKeyboard(session: Session) {
  /** What each physical key pressed: its `key` may change before it is released. */
  const pressed = useRef(new Map<string, string>()).current;

  useWindowEvent("keydown", (event) => {
    const key = calculatorKey(event);
    const onControl = event.target instanceof Element && event.target.matches("a, button, summary");
    if (!key || isTyping(event) || (onControl && key === "EXE")) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.repeat) return;
    pressed.set(event.code, key);
    session.setKey(key, true);
  });
  useWindowEvent("keyup", (event) => {
    const key = pressed.get(event.code);
    if (key) session.setKey(key, false);
    pressed.delete(event.code);
  });
  useWindowEvent("blur", () => session.releaseKeys());
}
