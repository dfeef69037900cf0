// The whole of a large map, a pixel a cell, with the part in view. A click jumps there.

import { useMemo } from "preact/hooks";
import { tileRow } from "../../editor-core";
import { Picture } from "../../ui/pixels";
import { words } from "../../words";
import { outline } from "../level";
import { lookAt, view } from "./camera";
import { clamp } from "./cells";

/** What it may take under the map, in CSS pixels, unless a pixel a cell is more. */
const ROOM = { width: 128, height: 72 };

const MAX_LANDMARKS = 64;

/** A pixel for each cell, and the index of each landmark. What only hides is chequered. */
function survey(map: string, width: number) {
  const [pixels, landmarks] = [new Uint8Array(map.length), [] as number[]];
  for (let index = 0; index < map.length; index++) {
    const row = tileRow(map[index]);
    if (row?.blocks) pixels[index] = 1;
    else if (row?.hides) pixels[index] = ((index % width) + Math.floor(index / width)) % 2;
    if (row?.landmark && landmarks.length < MAX_LANDMARKS) landmarks.push(index);
  }
  return { pixels, landmarks };
}

export function Minimap() {
  const { map, width, height } = outline.value;
  const { left, top, side, overflows, ...canvas } = view.value;
  const { pixels, landmarks } = useMemo(() => survey(map, width), [map, width]);
  if (!overflows) return null;

  const scale = clamp(Math.floor(Math.min(ROOM.width / width, ROOM.height / height)), 1, 4);
  const box = (x: number, y: number, across: number, down: number) => ({
    left: `${x * scale}px`,
    top: `${y * scale}px`,
    width: `${across * scale}px`,
    height: `${down * scale}px`,
  });
  const jump = (event: PointerEvent) => {
    if (event.buttons === 1) lookAt(event.offsetX / scale, event.offsetY / scale);
  };
  return (
    <div
      class="minimap"
      role="img"
      aria-label={words.value.edit.minimap}
      style={{ width: `${width * scale}px`, height: `${height * scale}px` }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        jump(event);
      }}
      onPointerMove={jump}
    >
      <Picture pixels={pixels} width={width} />
      {landmarks.map((index) => (
        <i key={index} style={box(index % width, Math.floor(index / width), 1, 1)} />
      ))}
      <b style={box(-left / side, -top / side, canvas.width / side, canvas.height / side)} />
    </div>
  );
}
