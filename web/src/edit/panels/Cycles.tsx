// The cycle editor: one strip of steps for each line such as `a: #.` or `a+3: .`.

import { catalogue, type DoorCycle, tileRow } from "../../editor-core";
import { IconButton } from "../../ui/Icon";
import { words } from "../../words";
import { edit, outline } from "../level";
import { moment } from "../route";
import { TilePicture } from "./Palette";

const nameOf = ({ door, when }: DoorCycle) => (when ? `${door}+${when}` : door);

/** The conditions that a door could still be given a cycle for. */
function freeConditions(door: string) {
  const { cycles, conditions } = outline.value;
  return conditions.filter(
    (when) => !cycles.some((line) => line.door === door && line.when === when),
  );
}

function Strip({ cycle }: { cycle: DoorCycle }) {
  const w = words.value.cycles;
  const { cycles, map } = outline.value;
  const { door, when, closed } = cycle;
  const name = nameOf(cycle);
  const replace = (...lines: DoorCycle[]) =>
    edit({ cycles: cycles.flatMap((line) => (line === cycle ? lines : [line])) });
  const setSteps = (closed: boolean[]) => replace({ ...cycle, closed });
  const describe = (when: string) =>
    tileRow(when) ? w.withKey(when) : (w.conditions[when] ?? when);
  const free = when ? [] : freeConditions(door);

  return (
    <li class="cycle">
      <span class="cycle-name">
        <TilePicture tile={door} /> <code>{door}</code> {when && describe(when)}
      </span>
      {/* The buttons come before the steps, whose growing would move them. */}
      <span class="group small">
        <IconButton
          icon="minus"
          label={w.shorter(name)}
          disabled={closed.length === 1}
          onClick={() => setSteps(closed.slice(0, -1))}
        />
        <IconButton
          icon="plus"
          label={w.longer(name)}
          disabled={closed.length === catalogue.longestCycle}
          onClick={() => setSteps([...closed, false])}
        />
        <IconButton
          icon="redo"
          label={w.shift(name)}
          onClick={() => setSteps([...closed.slice(-1), ...closed.slice(0, -1)])}
        />
        <IconButton
          icon="cross"
          label={w.remove(name)}
          disabled={!when && map.includes(door)}
          onClick={() => replace()}
        />
      </span>
      {free.length > 0 && (
        <select
          aria-label={w.addFor(door)}
          value=""
          onChange={({ currentTarget }) => {
            const when = free[currentTarget.selectedIndex - 1];
            if (when) edit({ cycles: [...cycles, { door, when, closed: [false] }] });
          }}
        >
          <option value="">{w.add}</option>
          {free.map((when) => (
            <option key={when}>{describe(when)}</option>
          ))}
        </select>
      )}
      <span class="steps">
        {closed.map((isClosed, step) => (
          <button
            key={step}
            type="button"
            class={step === moment.value.turn % closed.length ? "step now" : "step"}
            aria-label={w.step(name, step + 1)}
            aria-pressed={isClosed}
            onClick={() => setSteps(closed.with(step, !isClosed))}
          />
        ))}
      </span>
    </li>
  );
}

export function Cycles() {
  const w = words.value.cycles;
  const { cycles, readable } = outline.value;
  return (
    <section class="panel cycles">
      <h2>
        {w.title} <small>{cycles.length > 0 ? w.legend : w.none}</small>
      </h2>
      <fieldset disabled={!readable}>
        <ul>
          {cycles.map((cycle) => (
            <Strip key={nameOf(cycle)} cycle={cycle} />
          ))}
        </ul>
      </fieldset>
    </section>
  );
}
