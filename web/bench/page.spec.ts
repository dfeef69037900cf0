// Measures the page in Chromium, prints the figures and writes them in dist/bench-web.json.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { buildSync } from "esbuild";
import {
  design,
  expect,
  largeMap,
  myst,
  openEditor,
  openGame,
  source,
  test,
  verdict,
} from "../tests/support";

const figures: Record<string, number> = {};

function report(name: string, value: number) {
  figures[name] = Number(value.toPrecision(3));
  console.log(`${name}: ${figures[name]}`);
  writeFileSync("../dist/bench-web.json", `${JSON.stringify(figures, null, 2)}\n`);
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** The processor time that the page's thread spends during an action, in milliseconds. */
async function threadTime(page: Page, action: () => Promise<void>) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  await action();
  const { metrics } = await devTools.send("Performance.getMetrics");
  await devTools.detach();
  return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
}

test("what is transferred before the game can be played", async ({ page }) => {
  // Holding the editor back shows that play does not wait for it.
  await page.route("**/editor.js", () => {});
  const bodies: Promise<Buffer>[] = [];
  page.on(
    "response",
    (response) => response.url().startsWith("http") && bodies.push(response.body()),
  );
  await openGame(page);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  report("transfer_gzip_kB", sizes.reduce((sum, size) => sum + size) / 1000);
  report("editor_gzip_kB", gzipSync(readFileSync("../dist/web/editor.js")).length / 1000);
});

test("the emulator's speed", async ({ page }) => {
  const { outputFiles } = buildSync({
    entryPoints: ["bench/probe.ts"],
    bundle: true,
    write: false,
    loader: { ".gz": "binary" },
  });
  await page.addScriptTag({ content: outputFiles[0]?.text });
  const run = (before: string, keys: string) =>
    page.evaluate((script) => runProbe(script.before, script.keys), { before, keys });

  // A key of a script takes 400 ms.
  const walking = await run("EXE", "UP DOWN ".repeat(250));
  report("walking_times_calculator_speed", (500 * 400) / walking.ms);
  // A busy GIII runs one instruction in each cycle of 58.98 MHz.
  report("million_instructions_a_second", walking.instructions / walking.ms / 1000);
  report("busy_times_giii_speed", walking.instructions / walking.ms / 58_980);
});

test("from a change in a room's text to its par on the page", async ({ page }) => {
  await openEditor(page);
  await expect(verdict(page)).toContainText("Par");
  const times = [];
  const rooms = readdirSync("../assets-fx/map").filter((file) => file.startsWith("lv"));
  for (const room of rooms.filter((file) => file !== "lv1.txt")) {
    const text = readFileSync(`../assets-fx/map/${room}`, "utf8");
    const time = source(page).evaluate(async (area: HTMLTextAreaElement, text) => {
      const start = performance.now();
      area.value = text;
      area.dispatchEvent(new InputEvent("input", { bubbles: true }));
      do await new Promise((resolve) => setTimeout(resolve));
      while (!document.querySelector(".verdict.good"));
      return performance.now() - start;
    }, text);
    times.push(await time);
  }
  report("room_answer_median_ms", median(times));
  report("room_answer_worst_ms", Math.max(...times));
});

test("designing a room of ice and cracks", async ({ page }) => {
  const room = myst("generate", "--with", "ice,cracks", "--seed", "77");
  await openEditor(page);
  await design(page, 77, ["Crates", "Cracks"]);
  const start = performance.now();
  await page.waitForFunction(
    (room) => document.querySelector<HTMLTextAreaElement>(".source textarea")?.value === room,
    room,
  );
  report("design_ms", performance.now() - start);
});

test("painting on the largest map", async ({ page }) => {
  const CELLS = 30;
  await openEditor(page, largeMap(128));
  await page.locator(".map").hover({ position: { x: 45, y: 85 } });
  const { x = 0, y = 0 } = (await page.locator(".map").boundingBox()) ?? {};
  await page.mouse.down();
  const time = await threadTime(page, async () => {
    for (let cell = 1; cell <= CELLS; cell++) await page.mouse.move(x + 45 + 20 * cell, y + 85);
    await page.mouse.up();
    await page.evaluate(() => new Promise(requestAnimationFrame));
  });
  await expect(source(page)).toHaveValue(new RegExp(`#{${CELLS + 1}} `));
  report("paint_128x128_ms_a_cell", time / CELLS);
});
