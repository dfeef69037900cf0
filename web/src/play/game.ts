// Which add-in the play page runs: the game, or one that was dropped on it.

import { signal } from "@preact/signals";
import { addInNames, gameAddIn } from "../core";
import { Session } from "./session";

const running = signal<Session | undefined>(undefined);

export function currentSession() {
  running.value ??= new Session(gameAddIn, { remembers: true });
  return running.value;
}

export function saveGame() {
  running.peek()?.letSave();
}

/** For when progress has been added behind the add-in's back. */
export function rebootGame() {
  running.peek()?.reboot();
}

/** Throws if the file is not an add-in, and then leaves the running one alone. */
export function run(addIn: Uint8Array) {
  addInNames(addIn);
  // The two may share a save, so the old one writes before the new one reads.
  running.peek()?.end();
  running.value = new Session(addIn, { remembers: true });
  location.hash = "#play";
}

document.addEventListener("visibilitychange", () => document.hidden && saveGame());
addEventListener("pagehide", saveGame);
