// The play page: the calculator, its keys, and the way to a real one.

import { useLayoutEffect } from "preact/hooks";
import { gameAddIn } from "../core";
import { exportEverything, openFiles } from "../open-files";
import { MODELS, prefer, preferences } from "../store/preferences";
import { download, FileButton } from "../ui/files";
import { Icon } from "../ui/Icon";
import { words } from "../words";
import { Device } from "./Device";
import { currentSession, run, saveGame } from "./game";
import { Install } from "./Install";

export function PlayPage() {
  const w = words.value.play;
  const session = currentSession();
  const isGame = session.addIn === gameAddIn;
  /** After a click, Enter must be EXE again rather than another click. */
  const thenPlay = (action: () => void) => () => {
    action();
    document.querySelector<HTMLElement>(".lcd")?.focus({ preventScroll: true });
  };
  const restart = thenPlay(() => session.reboot());
  // The calculator stands still behind the editor, so it would not get to save.
  useLayoutEffect(() => saveGame, []);
  const screenshot = () => download(`${session.names.shown}.png`, session.calculator.screenshot());

  return (
    <main class="play">
      <section class="stage">
        <Device session={session} full={!isGame} />
        <div class="row centred">
          <button type="button" onClick={thenPlay(screenshot)}>
            {w.screenshot}
          </button>
          <button
            type="button"
            class={session.recording.value ? "recording" : ""}
            onClick={thenPlay(() => session.toggleGif())}
          >
            {session.recording.value ? w.saveGif : w.recordGif}
          </button>
          <button type="button" onClick={restart}>
            {w.restart}
          </button>
          <FileButton label={w.openAddIn} accept=".g1a" onFiles={openFiles} />
          <select
            aria-label={w.model}
            value={preferences.value.model}
            onChange={({ currentTarget }) => {
              prefer({ model: MODELS[currentTarget.selectedIndex] });
              restart();
            }}
          >
            {MODELS.map((model) => (
              <option key={model} value={model}>
                {model.toUpperCase()}
              </option>
            ))}
          </select>
          {!isGame && (
            <button type="button" onClick={() => run(gameAddIn)}>
              {w.backToGame}
            </button>
          )}
        </div>
      </section>
      <section class="story">
        <h2>{w.headline}</h2>
        <p class="lead">{w.pitch}</p>
        <dl class="legend">
          {w.keys.map(([keys, meaning]) => (
            <div key={meaning}>
              <dt>
                {keys.split(" ").map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <h3>{w.takeIt}</h3>
        <button type="button" class="primary" onClick={() => download("MystNB.g1a", gameAddIn)}>
          <Icon name="download" /> {w.download(Math.round(gameAddIn.length / 1024))}
        </button>
        <Install file="MystNB.g1a" />
        <h3>{words.value.backup.title}</h3>
        <p class="hint">{words.value.backup.hint}</p>
        <div class="row">
          <button type="button" onClick={exportEverything}>
            {words.value.backup.export}
          </button>
          <FileButton label={words.value.backup.import} accept=".json" onFiles={openFiles} />
        </div>
      </section>
    </main>
  );
}
