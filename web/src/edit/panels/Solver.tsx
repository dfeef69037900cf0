// The solver's answer, and the slider that steps through its way or the author's own.

import { useSignal } from "@preact/signals";
import type { Note } from "../../editor-core";
import { Cause } from "../../ui/Cause";
import { words } from "../../words";
import { verdict } from "../analysis";
import { edit, outline } from "../level";
import { ARROWS, isWalking, moment, route, showsRoute, slider, sliderEnd } from "../route";
import { Variants } from "./Variants";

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

function WandererLine() {
  const w = words.value.solver;
  const {
    wins,
    tries = 0,
    defeated,
  } = (verdict.value?.kind === "won" && verdict.value.wanderer) || {};
  return (
    <p class="wanderer">
      {wins !== undefined && (
        <>
          <b>{defeated ? w.needsThought : w.needsNoThought}</b> {w.wanderer(wins, tries)}
        </>
      )}
    </p>
  );
}

function Timeline() {
  const w = words.value.solver;
  const { at, played, turn, stop } = moment.value;
  const isShown = showsRoute.value || isWalking.value;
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
        {isShown && write(route.value.slice(played.length, played.length + SHOWN_ACTIONS))}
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
      <WandererLine />
      <Timeline />
      {suggesting.value && <Variants onClose={() => (suggesting.value = false)} />}
    </section>
  );
}
