// Keeps the second half of a double click from acting on what the first half put in its place.

const DOUBLE_CLICK_MS = 500;
/** How far apart the two halves may be, in CSS pixels. */
const SLACK = { touch: 24, other: 5 };

/**
 * Ignores a second press in the same spot if a dialog has opened or closed since the first, or if
 * it is on an element marked `data-once`.
 */
export function guardDoubleClicks() {
  let last: { event: PointerEvent; dialog: Element | null } | undefined;
  let isIgnoring = false;

  const isEcho = (event: PointerEvent, dialog: Element | null) => {
    if (!last || event.timeStamp - last.event.timeStamp > DOUBLE_CLICK_MS) return false;
    const distance = Math.hypot(event.x - last.event.x, event.y - last.event.y);
    if (distance > (event.pointerType === "touch" ? SLACK.touch : SLACK.other)) return false;
    const once = (of: Event) => of.target instanceof Element && of.target.closest("[data-once]");
    return dialog !== last.dialog || Boolean(once(event) && once(last.event));
  };
  const filter = (event: UIEvent) => {
    // A click with no count comes from the keyboard.
    if (!isIgnoring || (event.type === "click" && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener(
    "pointerdown",
    (event) => {
      const dialog = document.querySelector("dialog");
      isIgnoring = isEcho(event, dialog);
      last = { event, dialog };
      filter(event);
    },
    true,
  );
  addEventListener("click", filter, true);
}
