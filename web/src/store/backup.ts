// One file that carries everything to another browser. Importing it only ever adds.

import { batch } from "@preact/signals";
import { roomsLeftOut } from "../core";
import { refusal } from "../words";
import { toBase64 } from "./base64";
import { bin, type Draft, drafts, draftWithId, newDraft, putDrafts, toDraft } from "./drafts";
import { addInsPlayed, decodeMemory, memoryOf } from "./memory";
import { packName, prefer, preferences } from "./preferences";
import { fieldsOf } from "./storage";

const FORMAT = "mystnb-backup";
const VERSION = 1;

export function writeBackup() {
  const memories = addInsPlayed().flatMap((name) => {
    const { bytes } = memoryOf(name);
    return bytes ? [[name, toBase64(bytes)]] : [];
  });
  const backup = {
    format: FORMAT,
    version: VERSION,
    packName: packName.peek(),
    drafts: [...drafts.peek(), ...bin.peek()].map((draft) => ({ ...draft, key: undefined })),
    memories: Object.fromEntries(memories),
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/** Whether a file that begins with `head` is a backup, whole or not. */
export const isBackup = (head: string) => head.includes(`"${FORMAT}"`);

/** The whole of a backup, or a refusal: nothing is imported from one that is damaged. */
function readBackup(text: string) {
  const { version, packName, drafts, memories } = fieldsOf(text);
  const damaged = () => refusal("BackupDamaged");
  if (Number(version) > VERSION) throw refusal("BackupNewer");
  if (typeof packName !== "string" || !Array.isArray(drafts) || !memories) throw damaged();
  return {
    packName,
    drafts: drafts.map((fields) => {
      const draft = toDraft("", fields ?? {});
      if (!draft) throw damaged();
      return draft;
    }),
    memories: Object.entries(memories).map(([name, base64]) => {
      const bytes = decodeMemory(base64);
      if (typeof bytes === "string") throw bytes === "newer" ? refusal("BackupNewer") : damaged();
      return [name, bytes] as const;
    }),
  };
}

/** Adds a draft after the others, unless it is here already. Says whether the list has grown. */
function addDraft({ id, label, text, packed, deleted }: Draft) {
  const namesake = draftWithId(id);
  // Where the id has another text here, an earlier import may have made a copy.
  const isSame = (other: Draft) =>
    other.text === text && (namesake?.text !== text || other.id === id);
  const here = namesake && [...drafts.peek(), ...bin.peek()].find(isSame);
  if (here && (deleted || !here.deleted)) return false;
  const added = { ...newDraft(text, label), ...(!namesake && { id }), packed, deleted };
  putDrafts([here ? { ...here, deleted: undefined } : added]);
  return !deleted;
}

/** Merges one add-in's memory, and says how many of its workshop's rooms did not fit. */
function addMemory(name: string, bytes: Uint8Array) {
  const memory = memoryOf(name);
  memory.merge(bytes);
  return roomsLeftOut(memory.bytes ?? bytes, bytes, name);
}

/**
 * Gives how many levels were added, how many workshop rooms were left out, and the backup's name
 * for the add-in if another stays.
 */
export function importBackup(text: string) {
  const backup = readBackup(text);
  return batch(() => {
    const isNamed = preferences.peek().packName !== undefined || drafts.peek().length > 0;
    if (!isNamed) prefer({ packName: backup.packName });
    let leftOut = 0;
    for (const [name, bytes] of backup.memories) leftOut += addMemory(name, bytes);
    const added = backup.drafts.filter(addDraft).length;
    const otherName = backup.packName === packName.peek() ? undefined : backup.packName;
    return { added, leftOut, otherName };
  });
}
