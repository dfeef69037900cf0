// A level to choose, shown as the game draws it.

import { useMemo } from "preact/hooks";
import { inspect } from "../../editor-core";
import { Picture } from "../../ui/pixels";
import { CELL } from "../map/cells";

/** Of a larger map, only this many cells from its corner are shown. */
const MAX_CELLS = { width: 26, height: 14 };

export function LevelCard({
  text,
  label,
  onClick,
}: {
  text: string;
  label: string;
  onClick: () => void;
}) {
  const picture = useMemo(
    () =>
      inspect(text, (level) => {
        const size = level.outline();
        const width = Math.min(size.width, MAX_CELLS.width) * CELL;
        const height = Math.min(size.height, MAX_CELLS.height) * CELL;
        return { width, pixels: level.draw("", 0, 0, 0, width, height) };
      }),
    [text],
  );
  return (
    <button type="button" class="card" onClick={onClick}>
      <Picture {...picture} />
      {label}
    </button>
  );
}
