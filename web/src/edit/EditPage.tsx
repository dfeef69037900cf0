// The editor: its panels, and the keys that work anywhere in it.

import { useLayoutEffect } from "preact/hooks";
import { isTyping, useWindowEvent } from "../ui/hooks";
import { keepSolving } from "./analysis";
import { draftKey, redo, undo } from "./level";
import { MapView } from "./map/MapView";
import { chooseTool, TOOL_KEYS } from "./map/tools";
import { Cycles } from "./panels/Cycles";
import { Heading } from "./panels/Heading";
import { Pack } from "./panels/Pack";
import { Palette } from "./panels/Palette";
import { Settings } from "./panels/Settings";
import { Solver } from "./panels/Solver";
import { TextView } from "./panels/TextView";
import { Toolbar } from "./panels/Toolbar";
import { resetSlider } from "./route";
import { endTrial, startTrial, Trial, trial } from "./Trial";

function shortcut(event: KeyboardEvent) {
  const key = event.key.toUpperCase();
  const command = event.ctrlKey || event.metaKey;
  const plain = !command && !event.altKey && !isTyping(event);
  const plays = !event.repeat && (command ? key === "ENTER" : plain && key === "P");
  if (trial.value) return plays ? endTrial : undefined;
  if (document.querySelector("dialog")) return undefined;
  if (plays) return startTrial;
  if (command && key === "Z") return event.shiftKey ? redo : undo;
  if (command && key === "Y") return redo;
  const tool = TOOL_KEYS.find(([, letter]) => plain && letter === key);
  return tool && (() => chooseTool(tool[0]));
}

export function EditPage() {
  useLayoutEffect(keepSolving, []);
  useLayoutEffect(() => draftKey.subscribe(resetSlider), []);
  useWindowEvent("keydown", (event) => {
    const action = shortcut(event);
    if (action) event.preventDefault();
    action?.();
  });
  return (
    <main class="edit">
      <Heading />
      <div class="column tray">
        <Palette />
        <Pack />
      </div>
      <div class="column bench">
        <section class="board">
          <Toolbar />
          <MapView />
        </section>
        <Solver />
        <Cycles />
      </div>
      <div class="column desk">
        <TextView />
        <Settings />
      </div>
      <Trial />
    </main>
  );
}
