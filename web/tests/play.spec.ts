// The play page, with the real add-in.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  button,
  downloadBy,
  drop,
  expect,
  lcd,
  myst,
  openGame,
  PHONE,
  pressKeys,
  progress,
  test,
  verdict,
  WAY_1,
  WAY_2,
  WIN_1,
  WIN_2,
} from "./support";

test("level 1 is won by keyboard, and after a reload the game goes on with level 2", async ({
  page,
}) => {
  await openGame(page);
  await pressKeys(page, WIN_1);
  await expect.poll(() => progress(page)).toEqual({ lv1: 14 });
  await openGame(page);
  await pressKeys(page, WIN_2);
  await expect.poll(() => progress(page)).toEqual({ lv1: 14, lv2: WAY_2.moves });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("level 1 is won by touch", async ({ page }) => {
    await openGame(page);
    for (const key of ["EXE", ...WAY_1]) await button(page, key.toUpperCase()).tap();
    await expect.poll(() => progress(page)).toEqual({ lv1: 14 });
  });

  test("neither page is wider than the screen, in French either", async ({ page }) => {
    await openGame(page);
    await button(page, "Français").tap();
    for (const name of ["Jouer", "Créer"]) {
      await page.getByRole("link", { name }).tap();
      await expect(page.getByRole("link", { name })).toHaveAttribute("aria-current", "page");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
});

test("the buttons give a PNG, a GIF and the very add-in that was built", async ({ page }) => {
  await openGame(page);
  expect(readFileSync(await downloadBy(page, "Screenshot"), "latin1")).toMatch(/^\x89PNG/);
  await button(page, "Record a GIF").click();
  const title = await lcd(page);
  await page.keyboard.press("Enter");
  await expect.poll(() => lcd(page)).not.toBe(title);
  expect(readFileSync(await downloadBy(page, "Stop and save"), "latin1")).toMatch(/^GIF89a/);
  expect(readFileSync(await downloadBy(page, /^Download/))).toEqual(
    readFileSync("../dist/MystNB.g1a"),
  );
});

test("a dropped add-in runs, and a file that is none is refused", async ({ page }, info) => {
  await openGame(page);
  await drop(page, ["other.g1a", Buffer.alloc(600)]);
  await expect(page.getByRole("alert")).toContainText("not an add-in");

  myst("pack", "../assets-fx/map/lv1.txt", "-o", info.outputPath("other.g1a"));
  await drop(page, info.outputPath("other.g1a"));
  await expect(button(page, "Back to MystNB")).toBeVisible();
  await pressKeys(page, WIN_1);
  await expect.poll(() => progress(page, "pack")).toEqual({ lv1: 14 });
  expect(await progress(page)).toEqual({});
});

for (const [where, address] of [
  ["a server", "./"],
  ["the disk", pathToFileURL("../dist/web/index.html").href],
]) {
  test(`loaded from ${where}, the page plays, solves and packs with no network`, async ({
    page,
    context,
  }) => {
    await openGame(page, address);
    await context.setOffline(true);
    await pressKeys(page, WIN_1);
    await expect.poll(() => progress(page)).toEqual({ lv1: 14 });
    await page.getByRole("link", { name: "Make levels" }).click();
    await expect(verdict(page)).toContainText("Par 14");
    expect(await downloadBy(page, "Download add-in")).toMatch(/Maze\w{4}\.g1a$/);
  });
}
