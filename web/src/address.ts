// What the address says after its `#`: which page is shown, or a level to play.

import { signal } from "@preact/signals";
import { loadEditor } from "./editor-core";
import { LINK, playShared } from "./play/shared";
import { attempt } from "./ui/notices";

export const page = signal<"play" | "edit">("play");

/** Chats and mail programs escape parts of an address, some of them twice. */
function unescaped(hash: string): string {
  const plain = hash.replace(/%([0-9a-f]{2})/gi, (_, hex) =>
    String.fromCharCode(Number(`0x${hex}`)),
  );
  return plain === hash ? hash : unescaped(plain);
}

function follow() {
  const hash = unescaped(location.hash);
  page.value = hash === "#edit" ? "edit" : "play";
  if (page.value === "edit") attempt("load", loadEditor);
  // A link may have been cut even before its `=`.
  if (hash.length > 1 && LINK.startsWith(hash.slice(0, LINK.length))) {
    attempt("link", () => playShared(hash.slice(LINK.length)));
  }
}

export function followAddress() {
  addEventListener("hashchange", follow);
  follow();
}
