// What the tests share: the page's parts, and `myst` as the judge of what the page makes.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Any exception that the page leaves uncaught fails the test. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors: Error[] = [];
    context.on("weberror", (error) => errors.push(error.error()));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const LEVEL_1 = readFileSync("../assets-fx/map/lv1.txt", "utf8");
export const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, "utf8").trim();

const DIRECTIONS: Record<string, string> = { U: "Up", D: "Down", L: "Left", R: "Right" };
export const directions = (way: string) => [...way].map((letter) => DIRECTIONS[letter] ?? "");
export const WAY_1 = directions("URRRRUURRRRDDD");

export const WIN_1 = ["Enter", ...WAY_1.map((direction) => `Arrow${direction}`)];

export const PHONE = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const source = (page: Page) => page.locator(".source textarea");
export const verdict = (page: Page) => page.locator(".verdict");
export const levelList = (page: Page) => page.locator(".pack > ol button");

export const goTo = (page: Page, name: string) => page.getByRole("link", { name }).click();

export const choose = (page: Page, name: string) =>
  page.getByRole("radio", { name, exact: true }).click();

export type Point = [x: number, y: number];

export async function drag(page: Page, from: Point, to: Point, steps = 1) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps });
  await page.mouse.up();
}

/** Puts fingers at each of some sets of points in turn, then lifts them. */
export async function touch(page: Page, ...moments: Point[][]) {
  const devTools = await page.context().newCDPSession(page);
  let down = 0;
  for (const points of [...moments, []]) {
    const type = points.length > down ? "touchStart" : points.length ? "touchMove" : "touchEnd";
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    down = points.length;
  }
  await devTools.detach();
}

/** Brings up one of the editor's panels, if the screen is so small that it has tabs. */
export async function showPanel(page: Page, name: string) {
  await page.locator(".edit").waitFor();
  if (await page.locator(".tabs").isVisible()) await button(page, name).click();
}

export async function newLevel(page: Page, text?: string) {
  await showPanel(page, "Levels");
  await button(page, "New level").click();
  await button(page, "Empty room").click();
  if (text) await source(page).fill(text);
}

/** Asks New level for a room from a seed, after clicking some of its boxes. */
export async function design(page: Page, seed: number, boxes: string[]) {
  await page.evaluate((seed) => {
    const random = crypto.getRandomValues.bind(crypto);
    Object.assign(crypto, {
      getRandomValues: (array: Uint32Array<ArrayBuffer>) =>
        array instanceof Uint32Array ? array.fill(seed) : random(array),
    });
  }, seed);
  await button(page, "New level").click();
  for (const name of boxes) await page.getByRole("checkbox", { name }).click();
  await button(page, "Generate").click();
}

export async function openEditor(page: Page, text?: string) {
  await page.goto("./#edit");
  await showPanel(page, "Text");
  await (text === undefined ? source(page).waitFor() : source(page).fill(text));
  await showPanel(page, "Tiles");
}

export async function openGame(page: Page, address = "./") {
  await page.goto(address);
  await expect.poll(() => lcd(page)).toMatch(/[^0]/);
}

export async function pressKeys(page: Page, keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export const arrows = (way: string[]) => way.map((direction) => `Arrow${direction}`);

/** The LCD's pixels in hexadecimal, as `myst run --json` gives them. */
export function lcd(page: Page) {
  return page.locator(".lcd").evaluate((canvas: HTMLCanvasElement) => {
    const data = canvas.getContext("2d")?.getImageData(0, 0, 128, 64).data ?? [];
    const isDark = (index: number) => data[4 * index + 3] === 255 && (data[4 * index] ?? 0) < 128;
    const bits = Array.from({ length: 128 * 64 }, (_, index) => Number(isDark(index))).join("");
    return bits.replace(/.{4}/g, (four) => Number.parseInt(four, 2).toString(16));
  });
}

/** Where a cell is on the page, for a map of this size that is wholly in view. */
export async function cellFinder(page: Page, columns: number, rows: number) {
  const box = await page.locator(".map").boundingBox();
  if (!box) throw new Error("the map is not shown");
  const ratio = await page.evaluate(() => devicePixelRatio);
  const fitting = (ratio * Math.min(box.width / columns, box.height / rows)) / 10;
  const zoom = [2, 3, 4, 5, 6, 8, 10, 12].findLast((zoom) => zoom <= Math.min(fitting, 6 * ratio));
  const side = (10 * (zoom ?? 1)) / ratio;
  return (x: number, y: number): Point => [
    box.x + box.width / 2 + (x + 0.5 - columns / 2) * side,
    box.y + box.height / 2 + (y + 0.5 - rows / 2) * side,
  ];
}

/** Clicks a button, and gives the path of the file that it downloads. */
export async function downloadBy(page: Page, name: string | RegExp) {
  const folder = test.info().project.use.launchOptions?.downloadsPath;
  if (folder) {
    // Playwright hears of no download from Firefox, so the file is watched for instead.
    const isWhole = (file: string) =>
      !file.endsWith(".part") && statSync(`${folder}/${file}`, { throwIfNoEntry: false })?.size;
    mkdirSync(folder, { recursive: true });
    const before = readdirSync(folder);
    const added = () => readdirSync(folder).find((file) => !before.includes(file) && isWhole(file));
    await button(page, name).click();
    await expect.poll(added).toBeTruthy();
    return `${folder}/${added()}`;
  }
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export function myst(...words: string[]) {
  return execFileSync("../dist/myst", words, { encoding: "utf8" });
}

export const GAME_MEMORY = "mystnb.memory.@MYSTNB";

export const storedText = (page: Page, key: string) =>
  page.evaluate((key) => localStorage.getItem(key), key);

/** Puts records in storage before the page first runs. */
export async function store(page: Page, records: Record<string, string>) {
  await page.goto("./icon.svg");
  await page.evaluate((records) => Object.assign(localStorage, records) && 0, records);
}

export function fillStorage(page: Page) {
  return page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  });
}

/** Drops files on the page: each is a path, or a name and its contents. */
export async function drop(page: Page, ...files: (string | [string, string | Buffer])[]) {
  const encoded = files.map((file) => {
    const [name, contents] = typeof file === "string" ? [basename(file), readFileSync(file)] : file;
    return [name, Buffer.from(contents).toString("base64")] as const;
  });
  await page.locator(".masthead").evaluate((element, encoded) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of encoded) {
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name),
      );
    }
    const event = new Event("drop", { bubbles: true, cancelable: true });
    element.dispatchEvent(Object.assign(event, { dataTransfer }));
  }, encoded);
}

/** The scores in the memory that the page has stored for MystNB, or for the one pack. */
export async function progress(page: Page, of: "game" | "pack" = "game") {
  const keys = await page.evaluate(() => Object.keys(localStorage));
  const key = of === "game" ? GAME_MEMORY : keys.find((key) => key.includes("memory.@P"));
  const record = key && (await storedText(page, key));
  if (!record) return {};
  const file = test.info().outputPath("memory");
  writeFileSync(file, Buffer.from(JSON.parse(record).bytes, "base64"));
  return JSON.parse(myst("progress", file, "--json"));
}

/** A square map with a pillar on every other cell. */
export function largeMap(side: number) {
  const tile = (x: number, y: number) => {
    if (x % (side - 1) === 0 || y % (side - 1) === 0) return "#";
    if (x === y && (x === 1 || x === side - 2)) return x === 1 ? "~" : "@";
    return x % 2 === 0 && y % 2 === 0 && Math.max(x, y) < side - 2 ? "#" : " ";
  };
  const range = [...Array(side).keys()];
  return range.map((y) => `${range.map((x) => tile(x, y)).join("")}\n`).join("");
}

export const WAY_2 = JSON.parse(myst("solve", "../assets-fx/map/lv2.txt", "--json"));
export const WIN_2 = ["Enter", ...arrows(directions(WAY_2.path))];
export const BOTH_WON = { lv1: 14, lv2: WAY_2.moves };
