// The solver's answer, and the slider that steps through its way or the author's own.

import { useSignal } from "@preact/signals";
import type { Note } from "../../core";
import { Cause } from "../../ui/Cause";
import { words } from "../../words";
import { verdict } from "../analysis";
import { edit, outline } from "../level";
import { chooseTool } from "../map/tools";
import {
  isWalking,
  moment,
  route,
  setWalk,
  showsRoute,
  slider,
  sliderEnd,
  walk,
  walkBack,
} from "../route";
import { Variants } from "./Variants";

const ARROWS: Record<string, string> = { U: "↑", D: "↓", L: "←", R: "→" };
/** How much of a long route is written out, on each side of the slider. */
const SHOWN_ACTIONS = 40;

function describe(): [mood: string, headline: string, detail?: string | Note] {
  const w = words.value.solver;
  const answer = verdict.value;
  if (!outline.value.playable)
    return ["bad", w.unfinished, outline.value.notes.find((note) => !note.warning)];
  switch (answer?.kind) {
    case undefined:
      return ["busy", w.thinking];
    case "won":
      return answer.shortest
        ? ["good", w.par(answer.par), w.proved]
        : ["good", w.bestKnown(answer.par), w.unproved];
    case "unsolvable":
      return ["bad", w.unsolvable, answer.note];
    case "badRecord":
      return ["bad", w.badRecord, answer.note];
    default:
      return ["unsure", w.tooLarge, w.walkIt];
  }
}

function Walking() {
  const w = words.value.solver;
  const keep = () => {
    edit({ solution: moment.value.played });
    setWalk(undefined);
    chooseTool("pencil");
  };
  return (
    <div class="row">
      <button type="button" onClick={walkBack}>
        {w.back}
      </button>
      <button type="button" onClick={() => setWalk("")}>
        {w.startOver}
      </button>
      <button type="button" onClick={() => walk("S")}>
        {w.switchTwins} <kbd>S</kbd>
      </button>
      <button type="button" onClick={() => walk("T")}>
        {w.toggle} <kbd>T</kbd>
      </button>
      <button type="button" class="primary" disabled={!moment.value.stop?.won} onClick={keep}>
        {w.keep}
      </button>
    </div>
  );
}

function Timeline() {
  const w = words.value.solver;
  const { at, played, turn, stop } = moment.value;
  const write = (actions: string) => actions.replace(/./g, (letter) => ARROWS[letter] ?? letter);
  const supplies = w.supplies.flatMap((name, index) => {
    const amount = stop?.supplies[index];
    return amount === undefined ? [] : [`${name} ${amount}`];
  });
  return (
    <div class="timeline">
      <input
        type="range"
        aria-label={w.slider}
        aria-valuetext={w.turn(turn)}
        max={sliderEnd.value}
        value={at}
        onInput={({ currentTarget }) => (slider.value = currentTarget.valueAsNumber)}
      />
      <span class="turn">{[w.turn(turn), ...supplies].join(" · ")}</span>
      <code class="way">
        <span>{write(played.slice(-SHOWN_ACTIONS / 2))}</span>
        {write(route.value.slice(played.length, played.length + SHOWN_ACTIONS))}
      </code>
      <label class="check">
        <input
          type="checkbox"
          checked={showsRoute.value}
          onChange={() => (showsRoute.value = !showsRoute.value)}
        />
        {w.showWay}
      </label>
    </div>
  );
}

export function Solver() {
  const w = words.value.solver;
  const [mood, headline, detail] = describe();
  const suggesting = useSignal(false);
  return (
    <section class="panel solver">
      <div class="row">
        <p class={`verdict ${mood}`} role="status">
          <strong>{headline}</strong>{" "}
          <span>{typeof detail === "object" ? <Cause note={detail} /> : detail}</span>
        </p>
        {outline.value.solution && (
          <button type="button" onClick={() => edit({ solution: "" })}>
            {w.forget}
          </button>
        )}
        <button type="button" disabled={mood !== "good"} onClick={() => (suggesting.value = true)}>
          {w.harder}
        </button>
      </div>
      <Timeline />
      {isWalking.value && <Walking />}
      {suggesting.value && <Variants onClose={() => (suggesting.value = false)} />}
    </section>
  );
}
