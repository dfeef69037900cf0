// The sets of cells that the tools cover.

import type { Outline } from "../../editor-core";

export type Cell = [x: number, y: number];

/** A cell's side, in the map's pixels. */
export const CELL = 10;

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export function tileAt({ map, width }: Outline, [x, y]: Cell) {
  return x >= 0 && x < width ? map[y * width + x] : undefined;
}

/** Every cell on the way, so that a fast drag leaves no gap. */
export function line([x0, y0]: Cell, [x1, y1]: Cell): Cell[] {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
  return Array.from({ length: steps }, (_, index) => [
    Math.round(x0 + ((x1 - x0) * (index + 1)) / steps),
    Math.round(y0 + ((y1 - y0) * (index + 1)) / steps),
  ]);
}

export function rectangle([x0, y0]: Cell, [x1, y1]: Cell, hollow: boolean) {
  const cells: Cell[] = [];
  for (let y = Math.min(y0, y1); y <= Math.max(y0, y1); y++) {
    for (let x = Math.min(x0, x1); x <= Math.max(x0, x1); x++) {
      if (!hollow || x === x0 || x === x1 || y === y0 || y === y1) cells.push([x, y]);
    }
  }
  return cells;
}

/** The patch of like tiles around a cell, nearest first. */
export function likeCells(outline: Outline, from: Cell) {
  const tile = tileAt(outline, from);
  const cells = [from];
  const seen = new Set([from[1] * outline.width + from[0]]);
  for (const [x, y] of tile === undefined ? [] : cells) {
    for (const [dx, dy] of Object.values(STEPS)) {
      const next: Cell = [x + dx, y + dy];
      const index = next[1] * outline.width + next[0];
      if (tileAt(outline, next) !== tile || seen.has(index)) continue;
      seen.add(index);
      cells.push(next);
    }
  }
  return cells;
}

/** Each direction, by its letter in a solution. */
export const STEPS: Record<string, Cell> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
