// How to get an add-in onto each model.

import { checkAddIn, loadEditor } from "../editor-core";
import { download } from "../ui/files";
import { attempt } from "../ui/notices";
import { words } from "../words";

/** How a model takes files: as a USB drive, through a program, or not without another OS. */
const WAYS = ["drive", "cable", "locked"] as const;

function downloadCheck() {
  attempt("load", () => loadEditor().then(() => download("Check.g1a", checkAddIn)));
}

export function Install({ file }: { file: string }) {
  const w = words.value.install;
  return (
    <div class="install">
      <p>{w.monochrome}</p>
      {WAYS.map((model) => (
        <details key={model} name="install">
          <summary>{w.models[model]}</summary>
          <ol>
            {w.steps[model](file).map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </details>
      ))}
      <p class="hint">
        {w.caveat} {w.check}{" "}
        <button type="button" class="quiet" onClick={downloadCheck}>
          Check.g1a
        </button>
      </p>
    </div>
  );
}
