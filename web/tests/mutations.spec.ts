// The readers of backups and records under mutated input. FUZZ_SEED and FUZZ_CASES give
// them other input, and more.

import {
  button,
  drop,
  expect,
  fixture,
  levelList,
  openEditor,
  source,
  store,
  test,
} from "./support";

const CASES = Number(process.env.FUZZ_CASES ?? 40);
let seed = Number(process.env.FUZZ_SEED ?? 1);

function random(below: number) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * below);
}

const ODD_VALUES = ["null", "-1", "1e999", "true", '""', '"__proto__"', "[]", "[null]", "{}"];

/** Gives one JSON value another type, or cuts the text, or changes some characters. */
function mutate(text: string) {
  const values = [...text.matchAll(/(?<=": ?)("(\\.|[^"\\])*"|\w+)/g)];
  const value = values[random(values.length)];
  if (value && random(2) === 0) {
    const odd = ODD_VALUES[random(ODD_VALUES.length)];
    return text.slice(0, value.index) + odd + text.slice(value.index + value[0].length);
  }
  const at = random(text.length);
  const noise = String.fromCharCode(32 + random(95));
  return text.slice(0, at) + (random(5) === 0 ? "" : noise + text.slice(at + random(3)));
}

const mutants = (text: string) => Array.from({ length: CASES }, () => mutate(text));
const RECORDS: Record<string, string> = JSON.parse(fixture("storage-v1.json"));

test.setTimeout(60_000 + 500 * CASES);
// The page logs whatever is thrown that is not a refusal with a cause.
let logged: string[];
test.beforeEach(({ page }) => {
  logged = [];
  page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
});
test.afterEach(() => expect(logged).toEqual([]));

test("a mutated backup is imported or refused, and changes no level that was there", async ({
  page,
}) => {
  await store(page, RECORDS);
  await openEditor(page);
  for (const files = mutants(fixture("backup-v1.json")); files.length > 0; ) {
    const batch = files.splice(0, 20).map((text): [string, string] => ["backup.json", text]);
    await drop(page, ...batch, ["last.doc", ""]);
    await page.getByText("last.doc").waitFor({ state: "attached" });
  }
  for (const [key, record] of Object.entries(RECORDS).filter(([key]) => key.includes("draft"))) {
    expect(await page.evaluate((key) => localStorage[key], key)).toBe(record);
  }
});

test("mutated records leave the page working", async ({ page }) => {
  await openEditor(page);
  const records = Object.entries(RECORDS).flatMap(([key, record]) =>
    mutants(record).map((mutant) => [key, mutant] as const),
  );
  await page.evaluate(async (records) => {
    for (const [key, record] of records) {
      localStorage.setItem(key, record);
      dispatchEvent(new Event("storage"));
      await Promise.resolve();
    }
  }, records);
  await store(page, { "mystnb.preferences": "" });
  await openEditor(page, "name: Mine\n~ @");
  await expect(levelList(page)).toContainText(["Mine"]);
  await expect(source(page)).toHaveValue("name: Mine\n~ @");
  await button(page, "Export everything").click();
});
