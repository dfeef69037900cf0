// The cycle editor: one strip of steps for each line such as `a: #.` or `a+3: .`.

import { catalogue, type DoorCycle } from "../../core";
import { IconButton } from "../../ui/Icon";
import { words } from "../../words";
import { edit, outline } from "../level";
import { moment } from "../route";
import { TilePicture } from "./Palette";

type Condition = Pick<DoorCycle, "key" | "power">;

const isPlain = ({ key, power }: Condition) => key === undefined && !power;
const suffix = (when: Condition) => (isPlain(when) ? "" : `+${when.key ?? "power"}`);

/** The keys and the power that a door could still be given a cycle for. */
function freeConditions(door: string) {
  const { map, cycles, numbers } = outline.value;
  const keys = [...(map.match(/\d/g) ?? [])].sort();
  const all: Condition[] = keys.map((key) => ({ key: Number(key), power: false }));
  if (map.includes("&") || numbers.some(({ name, value }) => name === "power" && value > 0)) {
    all.push({ key: undefined, power: true });
  }
  return all.filter(
    (when) => !cycles.some((line) => line.door === door && suffix(line) === suffix(when)),
  );
}

function Strip({ cycle }: { cycle: DoorCycle }) {
  const w = words.value.cycles;
  const { cycles, map } = outline.value;
  const { door, closed } = cycle;
  const name = door + suffix(cycle);
  const replace = (...lines: DoorCycle[]) =>
    edit({ cycles: cycles.flatMap((line) => (line === cycle ? lines : [line])) });
  const setSteps = (closed: boolean[]) => replace({ ...cycle, closed });
  const describe = ({ key }: Condition) => (key === undefined ? w.withPower : w.withKey(key));
  const free = isPlain(cycle) ? freeConditions(door) : [];

  return (
    <li class="cycle">
      <span class="cycle-name">
        <TilePicture tile={door} /> <code>{door}</code> {!isPlain(cycle) && describe(cycle)}
      </span>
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
      {free.length > 0 && (
        <select
          aria-label={w.addFor(door)}
          value=""
          onChange={({ currentTarget }) => {
            const when = free[currentTarget.selectedIndex - 1];
            if (when) edit({ cycles: [...cycles, { door, ...when, closed: [false] }] });
          }}
        >
          <option value="">{w.add}</option>
          {free.map((when) => (
            <option key={suffix(when)}>{describe(when)}</option>
          ))}
        </select>
      )}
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
          disabled={closed.length === catalogue().longestCycle}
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
          disabled={isPlain(cycle) && map.includes(door)}
          onClick={() => replace()}
        />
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
            <Strip key={cycle.door + suffix(cycle)} cycle={cycle} />
          ))}
        </ul>
      </fieldset>
    </section>
  );
}
