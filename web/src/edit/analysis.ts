// What the solver says of the open level.

import { computed, effect, signal } from "@preact/signals";
import type { Verdict } from "../editor-core";
import { Searcher } from "../worker/searcher";
import { outline, settledText, text } from "./level";

/** The search's worker gave up, for want of memory. */
type Answer = Verdict | { kind: "failed" };

const answered = signal<{ text: string; answer: Answer } | undefined>(undefined);
/** Undefined while the solver thinks. */
export const verdict = computed(() =>
  answered.value?.text === text.value ? answered.value.answer : undefined,
);

const searcher = new Searcher();

/** Solves after each change, until the function that it returns is called. */
export function keepSolving() {
  return effect(() => {
    const asked = settledText.value;
    if (asked !== text.value || !outline.value.playable || answered.peek()?.text === asked) return;
    searcher
      .run("judge", asked)
      .catch((): Answer => ({ kind: "failed" }))
      .then((answer) => {
        answered.value = { text: asked, answer };
      });
  });
}
