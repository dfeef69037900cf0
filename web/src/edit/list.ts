// The author's levels as the editor lists them, and which of them is open.

import { batch, computed, signal } from "@preact/signals";
import { gameLevels, inspect, isEditorLoaded } from "../editor-core";
import { bin, type Draft, drafts, newDraft, putDrafts, refreshDrafts } from "../store/drafts";
import { prefer, preferences } from "../store/preferences";
import { dismiss, notify } from "../ui/notices";

const FIRST_LABEL = "level-1";

const hasDrafts = computed(() => drafts.value.length > 0);
/** What is listed while there is no draft. It becomes one when it is changed, or joined by another. */
const example = computed(() => {
  const text = gameLevels.find(({ id }) => id === "lv1")?.text ?? "";
  return hasDrafts.value ? undefined : newDraft(text, FIRST_LABEL);
});

export const levels = computed(() => (example.value ? [example.value] : drafts.value));
export const draft = computed(
  () =>
    (levels.value.find(({ key }) => key === preferences.value.draft) ?? levels.value[0]) as Draft,
);

export function titleOf({ text, label }: Draft) {
  return inspect(text, (level) => level.name()) ?? label;
}

/** Stores the list as it is shown, with some drafts added or changed, and opens the first of those. */
export function keepList(...changed: Draft[]) {
  const opened = changed[0] ?? draft.peek();
  batch(() => {
    putDrafts([...levels.peek(), ...changed]);
    prefer({ draft: opened.key });
  });
}

/** Grows with each level that is added, or asked for again. */
export const arrivals = signal(0);

/** Adds a draft and opens it. */
export function addLevel(text: string, label = FIRST_LABEL, fields?: Partial<Draft>) {
  keepList({ ...newDraft(text, label, levels.peek()), ...fields });
  arrivals.value++;
}

/** Opens the draft that has this very text, or adds one. No other draft is touched. */
export function openText(text: string, label: string, fields?: Partial<Draft>) {
  const known = drafts.peek().find((draft) => draft.text === text);
  if (!known) return addLevel(text, label, fields);
  prefer({ draft: known.key });
  arrivals.value++;
}

/** Moves the open level to another index in the list. */
export function moveLevel(to: number) {
  const open = draft.peek();
  const list = drafts.peek().filter(({ key }) => key !== open.key);
  list.splice(to, 0, open);
  prefer({ draft: open.key });
  putDrafts(list.map((draft, rank) => ({ ...draft, rank })));
}

export function restoreLevel(key: string) {
  const deleted = bin.peek().find((draft) => draft.key === key);
  dismiss("deleted");
  if (!deleted) return;
  batch(() => {
    putDrafts([{ ...deleted, deleted: undefined }]);
    prefer({ draft: key });
  });
}

function announceDeletion(gone: Draft, where: "removed" | "removedElsewhere") {
  const title = titleOf(gone);
  notify({
    topic: "deleted",
    text: (w) => w.pack[where](title),
    undo: () => restoreLevel(gone.key),
  });
}

export function deleteLevel() {
  const open = draft.peek();
  putDrafts([{ ...open, deleted: Date.now() }]);
  announceDeletion(open, "removed");
}

/** Takes in what other tabs have done. The open level stays open, or the author is told why not. */
export function refreshList() {
  const open = isEditorLoaded.peek() && hasDrafts.peek() ? draft.peek() : undefined;
  batch(() => {
    if (open) preferences.value = { ...preferences.peek(), draft: open.key };
    refreshDrafts();
  });
  if (open && draft.peek().key !== open.key) announceDeletion(open, "removedElsewhere");
}
