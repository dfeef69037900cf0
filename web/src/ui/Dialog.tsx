// A modal dialog, open for as long as it is rendered.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words";
import { IconButton } from "./Icon";
import { Notices } from "./notices";

/** How many are open. Nothing outside one can be seen or used, so it shows the notices itself. */
export const openDialogs = signal(0);

type Props = { title: string; onClose: () => void; children: ComponentChildren };

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-first]")?.focus();
    openDialogs.value++;
    return () => {
      // Closing is what gives the focus back to where it was.
      element?.close();
      openDialogs.value--;
    };
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="cross" label={words.value.close} onClick={onClose} />
      </header>
      {children}
      <Notices />
    </dialog>
  );
}
