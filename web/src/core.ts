// The game's Rust crates (see crates/apps/web) and the two add-ins, unpacked from the page's script.

import coreGz from "../generated/core.gz";
import gameGz from "../generated/game.gz";
import playerGz from "../generated/player.gz";
import init, { LevelText } from "../generated/web.js";

export * from "../generated/web.js";

/** These three are set by `loadCore`, which ends before anything is shown. */
export let compiledCore: WebAssembly.Module;
export let gameAddIn: Uint8Array;
/** The add-in with no levels, to which a pack is appended. */
export let playerAddIn: Uint8Array;

async function gunzip(bytes: Uint8Array<ArrayBuffer>) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function loadCore() {
  compiledCore = await WebAssembly.compile(await gunzip(coreGz));
  await init({ module_or_path: compiledCore });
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
