// The whole of a large map, a pixel a cell, with the part in view. A click jumps there.

import { useMemo } from "preact/hooks";
import { tileRow } from "../../core";
import { Picture } from "../../ui/pixels";
import { words } from "../../words";
import { outline } from "../level";
import { lookAt, view } from "./camera";
import { clamp } from "./cells";

/** What it may take under the map, in CSS pixels, unless a pixel a cell is more. */
const ROOM = { width: 128, height: 72 };

const MAX_LANDMARKS = 64;

export function Minimap() {
  const { map, width, height } = outline.value;
  const { left, top, side, overflows, ...canvas } = view.value;
  const { pixels, landmarks } = useMemo(() => {
    const rows = Array.from(map, tileRow);
    const isChecked = (index: number) => ((index % width) + Math.floor(index / width)) % 2 === 1;
    return {
      pixels: Uint8Array.from(rows, (row, index) =>
        Number(row?.blocks || (row?.hides && isChecked(index))),
      ),
      landmarks: [...rows.keys()].filter((index) => rows[index]?.landmark).slice(0, MAX_LANDMARKS),
    };
  }, [map, width]);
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
