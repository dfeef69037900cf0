// The author's levels, in the order in which the add-in plays them.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { packNameWarning } from "../../editor-core";
import { exportEverything, openFiles } from "../../open-files";
import { Install } from "../../play/Install";
import { bin, type Draft, drafts, putDrafts } from "../../store/drafts";
import { packName, prefer } from "../../store/preferences";
import { Cause } from "../../ui/Cause";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/files";
import { Icon, IconButton } from "../../ui/Icon";
import { words } from "../../words";
import { outline } from "../level";
import { deleteLevel, draft, levels, moveLevel, titleOf } from "../list";
import { downloadPack, packedFile, packing } from "../transfer";
import { Bin } from "./Bin";
import { NewLevel } from "./NewLevel";

function Entry({ level }: { level: Draft }) {
  const isOpen = level.key === draft.value.key;
  // The open level has been read already.
  const title = useMemo(
    () => (isOpen ? (outline.peek().name ?? level.label) : titleOf(level)),
    [level.text, level.label],
  );
  return (
    <li class="entry">
      <button type="button" aria-current={isOpen} onClick={() => prefer({ draft: level.key })}>
        {title}
      </button>
      <input
        type="checkbox"
        aria-label={words.value.pack.include(title)}
        title={words.value.pack.include(title)}
        checked={level.packed}
        onChange={() => putDrafts([{ ...level, packed: !level.packed }])}
      />
    </li>
  );
}

function List({ openIndex }: { openIndex: number }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Unlike `scrollIntoView`, this leaves the rest of the page where it is.
    const [box, entry] = [list.current, list.current?.children[openIndex]];
    if (!box || !entry) return;
    const [outer, inner] = [box.getBoundingClientRect(), entry.getBoundingClientRect()];
    box.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
  }, [openIndex, draft.value.key]);
  return (
    <ol ref={list}>
      {levels.value.map((level) => (
        <Entry key={level.key} level={level} />
      ))}
    </ol>
  );
}

function AddIn() {
  const w = words.value.pack;
  const warning = packNameWarning(packName.value.trim());
  return (
    <>
      <label class="field">
        {w.name}
        <input
          maxLength={32}
          value={packName.value}
          onInput={({ currentTarget }) => prefer({ packName: currentTarget.value })}
        />
      </label>
      {warning && (
        <p class="hint" role="status">
          <Cause note={warning} />
        </p>
      )}
      <button type="button" class="primary" aria-busy={packing.value} onClick={downloadPack}>
        <Icon name="download" /> {packing.value ? w.packing : w.download}
      </button>
      {packedFile.value && (
        <Dialog title={packedFile.value} onClose={() => (packedFile.value = undefined)}>
          <p>{w.downloaded}</p>
          <Install file={packedFile.value} />
        </Dialog>
      )}
    </>
  );
}

export function Pack() {
  const w = words.value.pack;
  const dialog = useSignal<"new" | "bin" | undefined>(undefined);
  const close = () => (dialog.value = undefined);
  const index = levels.value.indexOf(draft.value);
  return (
    <section class="panel pack">
      <header>
        <h2>{w.title}</h2>
        <span class="group small">
          <IconButton
            icon="up"
            label={w.earlier}
            disabled={index === 0}
            onClick={() => moveLevel(index - 1)}
          />
          <IconButton
            icon="down"
            label={w.later}
            disabled={index === levels.value.length - 1}
            onClick={() => moveLevel(index + 1)}
          />
          <IconButton
            icon="cross"
            label={w.remove}
            once
            disabled={drafts.value.length === 0}
            onClick={deleteLevel}
          />
        </span>
      </header>
      <List openIndex={index} />
      <div class="row">
        <button type="button" onClick={() => (dialog.value = "new")}>
          {w.newLevel}
        </button>
        <FileButton label={w.import} accept=".txt,.tmx,.tsx,.json" multiple onFiles={openFiles} />
      </div>
      <AddIn />
      <div class="row">
        <button type="button" class="quiet" onClick={exportEverything}>
          {words.value.backup.export}
        </button>
        {bin.value.length > 0 && (
          <button type="button" class="quiet" onClick={() => (dialog.value = "bin")}>
            {w.bin(bin.value.length)}
          </button>
        )}
      </div>
      {dialog.value === "new" && <NewLevel onClose={close} />}
      {dialog.value === "bin" && <Bin onClose={close} />}
    </section>
  );
}
