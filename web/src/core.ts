// The game's Rust crates (see crates/apps/web) and the add-ins, unpacked from the page's script.

import checkGz from "../generated/check.gz";
import coreGz from "../generated/core.gz";
import gameGz from "../generated/game.gz";
import playerGz from "../generated/player.gz";
import init, { type Catalogue, LevelText, readCatalogue, type TileRow } from "../generated/web.js";

export * from "../generated/web.js";

/** These are set by `loadCore`, which ends before anything is shown. */
export let compiledCore: WebAssembly.Module;
export let catalogue: Catalogue;
export let gameAddIn: Uint8Array;
/** The add-in with no levels, to which a pack is appended. */
export let playerAddIn: Uint8Array;

/** The self-test for a real calculator. */
export let checkAddIn: Uint8Array;

const rows = new Map<string | undefined, TileRow>();

/** What the rules say of the tile with this character. */
export const tileRow = (symbol: string | undefined) => rows.get(symbol);

async function gunzip(bytes: Uint8Array<ArrayBuffer>) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function loadCore() {
  compiledCore = await WebAssembly.compile(await gunzip(coreGz));
  await init({ module_or_path: compiledCore });
  catalogue = readCatalogue();
  for (const row of catalogue.tiles) rows.set(row.symbol, row);
  checkAddIn = await gunzip(checkGz);
  gameAddIn = await gunzip(gameGz);
  playerAddIn = await gunzip(playerGz);
}

/** Reads a level's text for one question. */
export function inspect<Answer>(text: string, ask: (level: LevelText) => Answer) {
  const level = new LevelText(text);
  const answer = ask(level);
  level.free();
  return answer;
}
