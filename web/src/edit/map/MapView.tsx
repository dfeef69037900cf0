// The paint view: the map's canvas, and a line that says what is under the cursor.

import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Cause } from "../../ui/Cause";
import { tileWords, words } from "../../words";
import { draftKey, outline } from "../level";
import { moment, slider } from "../route";
import { canvasSize, resetCamera, reveal } from "./camera";
import { tileAt } from "./cells";
import { cutOff, drawMap } from "./draw";
import { onMapKeyDown, onMapKeyUp, showCursor } from "./keys";
import { Minimap } from "./Minimap";
import { usePointer } from "./pointer";
import { cursor, gesture, preview, tool } from "./tools";

function Status() {
  const w = words.value.edit;
  const at = cursor.value;
  const tile = at && tileAt(outline.value, at);
  const cause = preview.value?.cause;
  const refusal = outline.value.readable ? cause && <Cause note={cause} /> : w.unreadable;
  const isCutOff = at && tile && cutOff.value(at[1] * outline.value.width + at[0]);
  return (
    <p class="map-status" id="map-status" aria-live="polite">
      {at && tile && (
        <b>
          {at[0] + 1}, {at[1] + 1} · {tileWords(tile).name} {isCutOff && `· ${w.cutOff}`}
        </b>
      )}
      {refusal ? <span class="wrong">{refusal}</span> : <span>{w.toolHints[tool.value]}</span>}
    </p>
  );
}

function followExplorer() {
  const { stop } = moment.value;
  if (stop) reveal([stop.x, stop.y]);
}

export function MapView() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointer = usePointer();

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const { width, height } = element.getBoundingClientRect();
      const pixels = (length: number) => Math.max(1, Math.round(length * devicePixelRatio));
      canvasSize.value = { width: pixels(width), height: pixels(height) };
    });
    observer.observe(element);
    const stops = [
      slider.subscribe(() => untracked(followExplorer)),
      draftKey.subscribe(resetCamera),
      effect(() => drawMap(element)),
      () => observer.disconnect(),
    ];
    return () => stops.forEach((stop) => void stop());
  }, []);

  return (
    <>
      <div class="map-frame">
        <canvas
          ref={canvas}
          class="map"
          tabIndex={0}
          aria-label={words.value.edit.map}
          aria-describedby="map-status"
          onKeyDown={onMapKeyDown}
          onKeyUp={onMapKeyUp}
          onFocus={({ currentTarget }) => {
            if (currentTarget.matches(":focus-visible") && tool.value !== "walk") showCursor();
          }}
          onBlur={() => {
            gesture.value = undefined;
          }}
          {...pointer}
        />
      </div>
      <div class="map-foot">
        <Status />
        <Minimap />
      </div>
    </>
  );
}
