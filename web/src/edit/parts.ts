// The page's second script: the large files that playing does not need.

import check from "../../generated/check.gz";
import core from "../../generated/editor.gz";
import levels from "../../generated/levels.json";
import player from "../../generated/player.gz";
import worker from "../../generated/worker.txt";

const parts = { check, core, levels, player, worker };

declare global {
  var editorParts: typeof parts;
}
globalThis.editorParts = parts;
