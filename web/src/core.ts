// What playing needs, unpacked from the page's script: crates/apps/web-play, and the game.

import coreGz from "../generated/core.gz";
import gameGz from "../generated/game.gz";
import init from "../generated/web_play.js";

export * from "../generated/web_play.js";

/** Set by `loadCore`, which ends before anything is shown. */
export let gameAddIn: Uint8Array;

export async function gunzip(bytes: Uint8Array<ArrayBuffer>) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function loadCore() {
  await init({ module_or_path: await gunzip(coreGz) });
  gameAddIn = await gunzip(gameGz);
}
