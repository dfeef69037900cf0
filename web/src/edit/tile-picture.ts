// One tile as the game draws it, for the palette and the preview.

import { inspect, tileRow } from "../editor-core";
import { CELL } from "./map/cells";

/** `margin` takes in some of the floor around the tile, over which a unit stands out. */
export function drawTile(tile: string, margin = 0, isTwin = false) {
  const cycle = tileRow(tile)?.group === "doors" ? `${tile}: #.` : "";
  const text = `____${isTwin ? "~" : ""}\n_${tile}_\n___\n${cycle}`;
  const width = CELL + 2 * margin;
  // Units are taller than a cell, and stand on its lower edge.
  const [left, top] = [CELL - margin, CELL - Math.floor(1.5 * margin)];
  return { width, pixels: inspect(text, (level) => level.draw("", 0, left, top, width, width)) };
}
