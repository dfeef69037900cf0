// No win and no game under way is lost, and a backup moves everything to another browser.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  downloadBy,
  drop,
  expect,
  fillStorage,
  fixture,
  GAME_MEMORY,
  goTo,
  levelList,
  myst,
  newLevel,
  openEditor,
  openGame,
  pressKeys,
  progress,
  source,
  store,
  storedText,
  test,
  WAY_2,
  WIN_1,
  WIN_2,
} from "./support";

const [BEGIN_1, FINISH_1] = [WIN_1.slice(0, 6), ["Enter", ...WIN_1.slice(6)]];
const BOTH_WON = { lv1: 14, lv2: WAY_2.moves };

async function reboot(page: Page) {
  await page.getByLabel("Emulated calculator").selectOption("sh4");
}

test("a level under way survives a killed browser", async ({ page, browser }) => {
  await openGame(page);
  await pressKeys(page, BEGIN_1);
  await expect.poll(() => storedText(page, GAME_MEMORY)).not.toBeNull();
  // What a kill leaves is storage as it is now, with no event to warn the page.
  const next = await browser.newPage({ storageState: await page.context().storageState() });
  await openGame(next);
  await pressKeys(next, FINISH_1);
  await expect.poll(() => progress(next)).toEqual({ lv1: 14 });
  await next.close();
});

test("a dropped pack's game survives a reboot, going back to MystNB and closing", async ({
  page,
  context,
}, info) => {
  const pack = info.outputPath("other.g1a");
  myst("pack", "../assets-fx/map/lv1.txt", "-o", pack);
  const openPack = async (tab: Page) => {
    await drop(tab, pack);
    await button(tab, "Back to MystNB").waitFor();
  };
  await openGame(page);
  await openPack(page);
  await pressKeys(page, WIN_1.slice(0, 4));
  await reboot(page);
  await pressKeys(page, ["Enter", ...WIN_1.slice(4, 7)]);
  await button(page, "Back to MystNB").click();
  await openPack(page);
  await pressKeys(page, ["Enter", ...WIN_1.slice(7, 10)]);
  await page.close({ runBeforeUnload: true });
  await page.waitForEvent("close");

  const next = await context.newPage();
  await openGame(next);
  await openPack(next);
  await pressKeys(next, ["Enter", ...WIN_1.slice(10)]);
  await expect.poll(() => progress(next, "pack")).toEqual({ lv1: 14 });
});

test("a tab left on the title screen does not erase what another has won", async ({
  page,
  context,
}) => {
  await openGame(page);
  const other = await context.newPage();
  await openGame(other);
  await pressKeys(other, WIN_1);
  await expect.poll(() => progress(page)).toEqual({ lv1: 14 });
  await other.close();

  await page.keyboard.press("Enter");
  await expect(page.getByText("You have played in another tab")).toBeVisible();
  await pressKeys(page, WIN_2);
  await expect.poll(() => progress(page)).toEqual(BOTH_WON);
});

test("a memory stored by the first release opens", async ({ page }) => {
  await store(page, { [GAME_MEMORY]: fixture("memory-v1.json") });
  await openGame(page);
  await pressKeys(page, WIN_2);
  await expect.poll(() => progress(page)).toEqual(BOTH_WON);
});

test("the first release's game under way, drafts and pack scores all open", async ({ page }) => {
  await store(page, JSON.parse(fixture("storage-v1.json")));
  await openGame(page);
  await pressKeys(page, FINISH_1);
  await expect.poll(() => progress(page)).toEqual({ lv1: 14 });

  await goTo(page, "Make levels");
  await expect(levelList(page)).toHaveText(["First", "level-2", "level-3"]);
  await levelList(page).nth(1).click();
  await expect(source(page)).toHaveValue("  ~ @\n  ###\n");
  // A new edition finds the first level won, and so begins with the second.
  await drop(page, await downloadBy(page, "Download add-in"));
  await button(page, "Back to MystNB").waitFor();
  await pressKeys(page, ["Enter", "ArrowRight", "ArrowRight"]);
  await expect.poll(() => progress(page, "pack")).toEqual({ "level-1": 14, "level-2": 2 });
});

test("each damaged memory is set aside, with a word", async ({ page }) => {
  const records = ['{"version":1,"bytes":"AAAA"}', fixture("memory-v1.json").slice(0, 90), "{}"];
  for (const record of records) {
    await store(page, { [GAME_MEMORY]: record });
    await openGame(page);
    await expect(page.getByRole("alert")).toContainText("set aside");
  }
  const kept = await page.evaluate(() => Object.values(localStorage));
  expect(kept).toEqual(expect.arrayContaining(records));
});

for (const [what, record] of Object.entries({
  record: '{"version":2,"later":true}',
  file: JSON.stringify({ version: 1, bytes: btoa("fx main memory\n\x09") }),
})) {
  test(`a newer release's memory ${what} is left alone, with a word`, async ({ page }) => {
    await store(page, { [GAME_MEMORY]: record });
    await openGame(page);
    await expect(page.getByRole("alert")).toContainText("newer MystNB");
    await pressKeys(page, BEGIN_1);
    await reboot(page);
    expect(await storedText(page, GAME_MEMORY)).toBe(record);
  });
}

test("with storage full, wins outlive a reboot and are saved once there is room", async ({
  page,
}) => {
  await openGame(page);
  await fillStorage(page);
  await pressKeys(page, WIN_1);
  await reboot(page);
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await page.evaluate(() => localStorage.clear());
  await pressKeys(page, WIN_2);
  await expect.poll(() => progress(page)).toEqual(BOTH_WON);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a backup moves drafts, their order and ticks, the name and progress", async ({
  page,
  browser,
}) => {
  await openGame(page);
  await pressKeys(page, WIN_1);
  await goTo(page, "Make levels");
  await newLevel(page, "name: Mine\n~ @");
  await button(page, "Move up").click();
  await page.getByRole("checkbox", { name: "level-1" }).uncheck();
  await page.getByLabel("Add-in name").fill("Castle");
  const backup = await downloadBy(page, "Export everything");
  const addIn = readFileSync(await downloadBy(page, "Download add-in"));

  const moved = await browser.newPage();
  await openGame(moved);
  await drop(moved, backup);
  await expect(moved.locator(".notice")).toContainText("2 levels added");
  await pressKeys(moved, WIN_2);
  await expect.poll(() => progress(moved)).toEqual(BOTH_WON);
  await goTo(moved, "Make levels");
  await expect(levelList(moved)).toHaveText(["Mine", "level-1"]);
  expect(readFileSync(await downloadBy(moved, "Download add-in")).equals(addIn)).toBe(true);
  await moved.close();
});

test("workshop rooms that find no free slot are counted, and said", async ({ page }) => {
  const backupAfter = (name: string, keys: string): [string, string] => {
    const file = test.info().outputPath(name);
    myst("run", "../dist/MystNB.g1a", "--memory", file, "--keys", `DOWN DOWN DOWN EXE ${keys}`);
    const memories = { "@MYSTNB": readFileSync(file, "base64") };
    return [name, JSON.stringify({ ...JSON.parse(fixture("backup-v1.json")), memories })];
  };
  // Each "EXE EXE" is a blank room with one wall.
  const seven = backupAfter("seven.json", "EXE EXE EXIT RIGHT ".repeat(7));
  const threeMore = ["RIGHT", "DOWN", "DOWN DOWN"].map((way) => `EXE ${way} EXE EXIT RIGHT`);
  await openGame(page);
  await drop(page, seven);
  await expect(page.locator(".notice")).toHaveText([/Progress imported/]);
  await drop(page, backupAfter("three.json", threeMore.join(" ")));
  await expect(page.locator(".notice").last()).toContainText("2 rooms of the backup did not fit");
});

test("importing a backup only adds, and only once", async ({ page }) => {
  await store(page, JSON.parse(fixture("storage-v1.json")));
  await openEditor(page);
  for (const added of ["2 levels", "0 levels"]) {
    await drop(page, "tests/fixtures/backup-v1.json");
    await expect(page.locator(".notice").first()).toContainText(added);
    await expect(levelList(page)).toHaveText(["First", "level-2", "level-3", "Tower", "yard"]);
  }
  await expect(page.locator(".notice").last()).toContainText("“Castle”");
  await expect(page.getByLabel("Add-in name")).toHaveValue("MyLevels");
  expect(await progress(page)).toEqual({ lv1: 14 });
  expect(await progress(page, "pack")).toEqual({ "level-1": 14 });

  await drop(page, ["cut.json", fixture("backup-v1.json").replace("Tower", "Cut").slice(0, -40)]);
  await expect(page.getByRole("alert")).toContainText("cut.json: This backup is damaged");
  await expect(levelList(page)).toHaveCount(5);
});
