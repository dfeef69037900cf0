// Every tile of the game, as the game draws it. Being radio buttons, they take one Tab and arrows.

import { useMemo } from "preact/hooks";
import { catalogue, type Group, tileRow } from "../../editor-core";
import { Picture } from "../../ui/pixels";
import { tileWords, words } from "../../words";
import { type Brush, brush, brushFor, chooseBrush } from "../map/tools";
import { drawTile } from "../tile-picture";

/** A second start, where the plain brush moves the first. */
const TWIN: Brush = { tile: "~", moves: false };

const GROUPS = ["room", "doors", "keys", "expedition"] satisfies Group[];

export function TilePicture({ tile, twin }: { tile: string; twin?: boolean }) {
  const margin = ["doors", "keys"].includes(tileRow(tile)?.group ?? "") ? 0 : 2;
  return <Picture {...useMemo(() => drawTile(tile, margin, twin), [tile, twin])} />;
}

const isTwin = ({ tile, moves }: Brush) => tile === TWIN.tile && !moves;
const wordsOf = (brush: Brush) => (isTwin(brush) ? words.value.edit.twin : tileWords(brush.tile));

export function Palette() {
  const w = words.value.edit;
  const chosen = brush.value;
  return (
    <section class="panel palette">
      <h2>
        {w.palette} <small>{wordsOf(chosen).name}</small>
      </h2>
      {GROUPS.map((group) => (
        <fieldset key={group} class={`tiles-${group}`}>
          <legend>{w.groups[group]}</legend>
          {catalogue.tiles
            .filter((row) => row.group === group)
            .map((row) => brushFor(row.symbol))
            .concat(group === "room" ? [TWIN] : [])
            .map((swatch) => (
              <label
                key={wordsOf(swatch).name}
                class="swatch"
                title={`${wordsOf(swatch).name} (${swatch.tile.trim() || "_"})`}
              >
                <input
                  type="radio"
                  name="brush"
                  aria-label={wordsOf(swatch).name}
                  checked={swatch.tile === chosen.tile && swatch.moves === chosen.moves}
                  onClick={() => chooseBrush(swatch)}
                />
                <TilePicture tile={swatch.tile} twin={isTwin(swatch)} />
              </label>
            ))}
        </fieldset>
      ))}
      <p class="hint">{wordsOf(chosen).about}</p>
    </section>
  );
}
