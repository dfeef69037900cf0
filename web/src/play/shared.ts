// A level in a link: giving one, and playing one that a friend gave.

import { signal } from "@preact/signals";
import { inspect, loadEditor, playerAddIn, readLink, writeLink } from "../editor-core";
import { Searcher } from "../worker/searcher";
import { run, type SharedLevel } from "./game";

export const LINK = "#level=";
/** All links share this add-in's save, in which each level has its own score. */
const ADD_IN_NAME = "MystNB link";

/** An address that holds a level's whole text. */
export function linkTo(text: string) {
  return new URL(LINK + writeLink(text), location.href).href;
}

/** A link's level that is not running: it is being read or solved, or it has a mistake. */
export const waiting = signal<(Partial<SharedLevel> & { mistake?: unknown }) | undefined>(
  undefined,
);
addEventListener("hashchange", () => (waiting.value = undefined));

const searcher = new Searcher();

/** Throws if the link holds no level. */
export async function playShared(link: string) {
  const awaited = {};
  waiting.value = awaited;
  try {
    await loadEditor();
    if (waiting.value === awaited) await playText(readLink(link));
  } finally {
    if (waiting.value === awaited) waiting.value = undefined;
  }
}

async function playText(text: string) {
  const asked = { text, name: inspect(text, (level) => level.name()) };
  waiting.value = asked;
  try {
    const verdict = await searcher.run("judge", text);
    if (waiting.value !== asked) return;
    const {
      route = "",
      shortest = false,
      par,
    } = verdict.kind === "won" ? verdict : { par: undefined };
    const addIn = inspect(text, (level) =>
      level.alone(playerAddIn, ADD_IN_NAME, "MystNB", route, shortest),
    );
    run(addIn, { ...asked, par, shortest });
    waiting.value = undefined;
  } catch (mistake) {
    if (waiting.value === asked) waiting.value = { ...asked, mistake };
  }
}
