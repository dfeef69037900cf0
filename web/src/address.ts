// What the address says after its `#`: which page is shown, or a level to open.

import { signal } from "@preact/signals";
import { readLink, writeLink } from "./core";
import { openText } from "./edit/list";
import { attempt } from "./ui/notices";

const LINK = "#level=";

export const page = signal<"play" | "edit">("play");

export function followAddress() {
  const follow = () => {
    const { hash } = location;
    if (hash.startsWith(LINK)) {
      attempt("link", () => openText(readLink(hash.slice(LINK.length)), "shared"));
      // The level is a draft now. A reload must show its changes, not open the link again.
      history.replaceState(null, "", "#edit");
    }
    page.value = location.hash === "#edit" ? "edit" : "play";
  };
  addEventListener("hashchange", follow);
  follow();
}

/** An address that holds a level's whole text. */
export function linkTo(text: string) {
  return new URL(LINK + writeLink(text), location.href).href;
}
