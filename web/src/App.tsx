// The frame around both pages: the name, the tabs, the language, and dropped files.

import { useEffect } from "preact/hooks";
import { page } from "./address";
import { EditPage } from "./edit/EditPage";
import { isEditorLoaded } from "./editor-core";
import { exportEverything, openFiles } from "./open-files";
import { saveGame, speak } from "./play/game";
import { PlayPage } from "./play/PlayPage";
import { preferences } from "./store/preferences";
import { unsaved } from "./store/storage";
import { openDialogs } from "./ui/Dialog";
import { useWindowEvent } from "./ui/hooks";
import { Notices } from "./ui/notices";
import { words } from "./words";

export function App() {
  const w = words.value;
  const { language } = preferences.value;
  const other = language === "fr" ? "en" : "fr";

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  useWindowEvent("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  useWindowEvent("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    openFiles(files);
  });
  useWindowEvent("beforeunload", (event) => {
    // The last moves may be what storage refuses.
    saveGame();
    if (unsaved.value) event.preventDefault();
  });

  return (
    <>
      <header class="masthead">
        <h1>
          Myst<span>NB</span>
        </h1>
        <nav>
          {(["play", "edit"] as const).map((name) => (
            <a key={name} href={`#${name}`} aria-current={page.value === name && "page"}>
              {w.pages[name]}
            </a>
          ))}
        </nav>
        <button type="button" class="quiet" lang={other} onClick={() => speak(other)}>
          {w.otherLanguage}
        </button>
      </header>
      {unsaved.value && (
        <p class="banner" role="alert">
          {w.unsaved}{" "}
          <button type="button" class="quiet" onClick={exportEverything}>
            {w.backup.export}
          </button>
        </p>
      )}
      {page.value === "play" ? <PlayPage /> : isEditorLoaded.value && <EditPage />}
      {openDialogs.value === 0 && <Notices />}
    </>
  );
}
