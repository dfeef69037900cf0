// Making a level: the tools, the text, the solver, and the way to a calculator.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  arrows,
  button,
  cellFinder,
  choose,
  design,
  directions,
  downloadBy,
  drag,
  expect,
  fixture,
  LEVEL_1,
  largeMap,
  lcd,
  levelList,
  myst,
  newLevel,
  openEditor,
  pressKeys,
  source,
  test,
  verdict,
} from "./support";

const ROOM = "#####\n#~  #\n#  @#\n#####\n";

const mapPicture = (page: Page) =>
  page.locator(".map").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

test("a level is painted, solved, played, downloaded, and won under myst run", async ({
  page,
}, info) => {
  await openEditor(page);
  await newLevel(page);
  await expect(verdict(page)).toContainText("Par 14");
  const cell = await cellFinder(page, 13, 7);
  await drag(page, cell(6, 1), cell(6, 5));
  await expect(verdict(page)).toContainText("Unsolvable");
  await choose(page, "Door a");
  await page.mouse.click(...cell(6, 1));
  // The door is reached on even turns only, which is when it is closed at first.
  await expect(verdict(page)).toContainText("cannot be solved");
  await button(page, "Delay a by a turn").click();
  await choose(page, "Key 0");
  await page.mouse.click(...cell(1, 3));
  await expect(verdict(page)).toContainText("Par 18");
  const way = directions(
    JSON.parse(myst("solve", await downloadBy(page, "Export .txt"), "--json")).path,
  );

  const addIn = await downloadBy(page, "Download add-in");
  const [memory, keys] = [info.outputPath("memory"), `EXE ${way.join(" ").toUpperCase()} 3000ms`];
  const { screen } = JSON.parse(myst("run", addIn, "--memory", memory, "--keys", keys, "--json"));
  expect(Object.values(JSON.parse(myst("progress", memory, "--json")))).toEqual([18]);

  await button(page, "Close").click();
  await page.keyboard.press("p");
  await expect.poll(() => lcd(page)).toMatch(/[^0]/);
  await pressKeys(page, arrows(way));
  await expect.poll(() => lcd(page)).toBe(screen.join(""));
  await page.keyboard.press("p");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a level is made and tried by keyboard alone", async ({ page }) => {
  await openEditor(page, ROOM);
  await button(page, "Zoom in").focus();
  await pressKeys(page, ["Tab", "Home", "PageUp", "ArrowDown", "ArrowRight", "ArrowRight", "b"]);
  await pressKeys(page, ["r", "ArrowDown", "Space", "ArrowLeft", "Space"]);
  await expect(source(page)).toHaveValue("#####\n#~b #\n###@#\n#####\n\nb: #.\n");
  await page.keyboard.press("p");
  await expect(page.locator(".lcd")).toBeFocused();
  // Escape is the game's EXIT, and must not close the dialog.
  await pressKeys(page, ["Escape", "Escape", "Escape"]);
  await expect(page.locator(".lcd")).toBeFocused();
  await page.keyboard.press("p");
  await expect(page.locator(".map")).toBeFocused();
});

test("fill, resize and settings keep the comments, and each is one undo", async ({ page }) => {
  await openEditor(page, `; mine\n${ROOM}`);
  const cell = await cellFinder(page, 5, 4);
  await choose(page, "High ground");
  await button(page, "Fill").click();
  await page.mouse.click(...cell(2, 1));
  for (const [label, value] of Object.entries({ Width: "4", "Fog radius": "99" })) {
    await page.getByLabel(label).fill(value);
    await page.keyboard.press("Enter");
  }
  await expect(source(page)).toHaveValue("; mine\n####\n#~^^\n#^^@\n####\n\nfog: 8\n");
  await page.locator(".map").focus();
  await pressKeys(page, ["Control+z", "Control+z", "Control+z"]);
  await expect(source(page)).toHaveValue(`; mine\n${ROOM}`);
  await button(page, "Redo").click();
  await expect(source(page)).toHaveValue(/#~\^\^#/);
});

test("the preview says why a tile may not go somewhere, and a click changes nothing", async ({
  page,
}) => {
  const twins = ROOM.replace("~ ", "~~");
  await openEditor(page, twins);
  const cell = await cellFinder(page, 5, 4);
  await choose(page, "Twin");
  await page.mouse.move(...cell(3, 1));
  await expect(page.locator(".map-status")).toContainText("at most 2");
  await page.mouse.click(...cell(3, 1));
  await expect(source(page)).toHaveValue(twins);
});

test("an error is shown at its line, in French too, and painting cannot write over it", async ({
  page,
}) => {
  const typo = ROOM.replace("  @", " 9@");
  await openEditor(page, typo);
  await expect(page.locator(".backdrop mark")).toHaveText("9");
  await page.mouse.click(...(await cellFinder(page, 5, 4))(2, 1));
  await expect(source(page)).toHaveValue(typo);
  await button(page, "Français").click();
  await expect(button(page, "Ligne 3")).toBeVisible();
  await expect(page.locator(".notes")).toContainText("9 n’est pas une clé");
});

test("the slider shows the doors on each turn, with or without a solution", async ({ page }) => {
  for (const [text, answer] of [
    [LEVEL_1, "Par 14"],
    ["~a@\na: #.", "Unsolvable"],
  ] as const) {
    await openEditor(page, text);
    await expect(verdict(page)).toContainText(answer);
    await page.getByRole("slider").fill("0");
    const first = await mapPicture(page);
    await page.getByRole("slider").fill("1");
    await expect(page.locator(".turn")).toHaveText("Turn 1");
    expect(await mapPicture(page)).not.toBe(first);
  }
});

test("a generated room is solvable, and its variant is harder", async ({ page }) => {
  await openEditor(page);
  await button(page, "New level").click();
  await button(page, "Medium").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(verdict(page)).toContainText("Solvable");

  await source(page).fill(LEVEL_1);
  await button(page, "Make it harder").click();
  await expect(page.locator(".card").first().locator("svg rect").first()).toBeVisible();
  await expect(page.locator(".card code").first()).toHaveText(/^\w: [#.]/);
  const par = await page
    .locator(".card")
    .first()
    .innerText()
    .then((label) => label.split(" · ")[0] ?? "");
  expect(Number(par.replace("Par", ""))).toBeGreaterThan(14);
  await page.locator(".card").first().click();
  await expect(verdict(page)).toContainText(par);
  // The map marks the change in purple.
  const isMarked = await page.locator(".map").evaluate((canvas: HTMLCanvasElement) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    return pixels?.data.join().includes("192,38,211,255");
  });
  expect(isMarked).toBe(true);
});

test("a large map scrolls at its edges and jumps from a minimap that hides none of it", async ({
  page,
}) => {
  await openEditor(page, largeMap(128));
  const map = page.locator(".map");
  const column = async () => Number.parseInt(await page.locator(".map-status b").innerText(), 10);
  await page.getByRole("img", { name: "Minimap" }).click({ position: { x: 64, y: 64 } });
  const [canvas, minimap] = [await map.boundingBox(), await page.locator(".minimap").boundingBox()];
  expect(minimap?.y).toBeGreaterThanOrEqual(Number(canvas?.y) + Number(canvas?.height));
  await map.hover();
  await expect.poll(column).toBeGreaterThan(60);
  await map.hover({ position: { x: 18, y: 100 } });
  await expect.poll(column).toBeLessThan(10);
});

test("text and Tiled files are imported, reordered, and packed as myst packs them", async ({
  page,
}, info) => {
  await openEditor(page);
  const files = ["../assets-fx/examples/room.tmx", "../assets-fx/map/lv2.txt"];
  await page.getByLabel("Add-in name").fill("Mine");
  await page.locator("input[type=file]").setInputFiles(files);
  await expect(levelList(page)).toHaveCount(2);
  expect(readFileSync(await downloadBy(page, "Export .txt"))).toEqual(readFileSync(files[1] ?? ""));
  await button(page, "Move up").click();
  myst("pack", ...files.reverse(), "-o", info.outputPath("Mine.g1a"));
  const expected = readFileSync(info.outputPath("Mine.g1a"));
  expect(readFileSync(await downloadBy(page, "Download add-in")).equals(expected)).toBe(true);
});

test("dragging the start or a key leaves the walls that it crosses", async ({ page }) => {
  await openEditor(page, "~##_\n0##_\n@##_\n");
  const cell = await cellFinder(page, 4, 3);
  for (const [row, tile] of ["Start", "Key 0"].entries()) {
    await choose(page, tile);
    await drag(page, cell(0, row), cell(3, row), 6);
  }
  await expect(source(page)).toHaveValue(/^[ _]##~\n ##0\n@##/);
});

test("a double click on a dialog's card does not paint the map behind it", async ({ page }) => {
  await openEditor(page);
  await button(page, "New level").click();
  const { x = 0, y = 0 } = (await button(page, "Copy of this level").boundingBox()) ?? {};
  const cell = await cellFinder(page, 13, 7);
  const floor = LEVEL_1.split("\n", 7).flatMap((row, y) =>
    [...row.matchAll(/ /g)].map(({ index }) => cell(index, y)),
  );
  const onCard = floor.find(([atX, atY]) => atX > x && atX < x + 250 && atY > y && atY < y + 150);
  await page.mouse.dblclick(...(onCard ?? [0, 0]));
  await expect(levelList(page)).toHaveText(["level-1"]);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(source(page)).toHaveValue(LEVEL_1);
});

test("every mistake against the rules is shown at once", async ({ page }) => {
  await openEditor(page, "ab00\n");
  await expect(page.locator(".notes li")).toHaveCount(5);
});

test("a key painted on the shown way can be seen", async ({ page }) => {
  await openEditor(page, "~   @");
  await expect(verdict(page)).toContainText("Par 4");
  await page.getByRole("slider").fill("3");
  await choose(page, "Key 0");
  const [x, y] = (await cellFinder(page, 5, 1))(2, 0);
  await page.mouse.click(x, y);
  await page.mouse.move(0, 0);
  await expect(verdict(page)).toContainText("Par 4");
  const picture = () => page.screenshot({ clip: { x: x - 25, y: y - 25, width: 50, height: 50 } });
  const withWay = await picture();
  await page.getByRole("slider").fill("0");
  await page.getByLabel("Show the way").uncheck();
  expect(withWay.equals(await picture())).toBe(true);
});

test("Ctrl+Z in a field undoes that field, and in the text it keeps the caret's place", async ({
  page,
}) => {
  await openEditor(page, ROOM);
  const name = page.getByLabel("Add-in name");
  const suggested = await name.inputValue();
  await name.press("x");
  await name.press("Control+z");
  await expect(name).toHaveValue(suggested);
  await expect(source(page)).toHaveValue(ROOM);

  await page.reload();
  await source(page).press("Control+Home");
  await pressKeys(page, ["ArrowDown", "ArrowRight", "0", "Control+z", "1"]);
  await expect(source(page)).toHaveValue(ROOM.replace("~", "1~"));
});

test("Ctrl+Enter takes a typed size, and centred resizing adds on both sides", async ({ page }) => {
  await openEditor(page, "~@\n");
  await page.getByLabel("Resize from").selectOption("top");
  await page.getByLabel("Width").press("ArrowUp");
  await page.getByLabel("Width").fill("4");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator("textarea")).toHaveValue(/^[ _]~@_\n/);
});

test("the wheel over a size that has the focus leaves the map alone", async ({ page }) => {
  await openEditor(page, ROOM);
  // Some browsers give the wheel to a field only while a listener could have stopped it.
  await page.evaluate(() => addEventListener("wheel", () => {}, { passive: false }));
  for (const label of ["Width", "Height"]) {
    await page.getByLabel(label).click({ position: { x: 10, y: 10 } });
    await page.mouse.wheel(0, 100);
    await expect(page.getByLabel(label)).not.toBeFocused();
  }
  await expect(source(page)).toHaveValue(ROOM);
});

test("the palette has every mechanic, in both languages, and a plate gives a door a cycle", async ({
  page,
}) => {
  await openEditor(page, "~____\n_____\n####a\n####@\n\na: #\n");
  const cell = await cellFinder(page, 5, 4);
  const strokes = {
    Crate: [1, 0],
    Ice: [2, 0],
    Plate: [3, 0],
    Crack: [1, 1],
    Mud: [3, 1],
  } as const;
  for (const [tile, [x, y]] of Object.entries(strokes)) {
    await choose(page, tile);
    await page.mouse.click(...cell(x, y));
  }
  await expect(verdict(page)).toContainText("Unsolvable");
  await button(page, "a: Key or plate…").click();
  await button(page, "Another rhythm with every plate down").click();
  await expect(source(page)).toHaveValue(/^~\[-!.*\n \+ ,.*a\+plate: \.\n/s);
  await expect(verdict(page)).toContainText("Par 7");
  await page.getByRole("slider").fill("7");
  await expect(page.locator(".turn")).toHaveText("Turn 8");

  await button(page, "Français").click();
  for (const tile of ["Boue", "Glace", "Fissure", "Caisse", "Dalle"]) await choose(page, tile);
  await expect(page.locator(".palette .hint")).toContainText("chaque dalle");
  await expect(page.locator(".cycles")).toContainText("dalles enfoncées");
});

test("the wanderer's verdict says whether a room needs thought", async ({ page }) => {
  await openEditor(page, ROOM);
  await expect(page.locator(".wanderer")).toHaveText(/^Needs no thought.* 200 of 200 tries/);
  await source(page).fill(fixture("room-crate.txt"));
  await expect(page.locator(".wanderer")).toContainText("Needs thought");
});

test("when there is no harder room, the true reason is given", async ({ page }) => {
  for (const [text, reason] of [
    ["~ \n @", "no door and no doorway"],
    [largeMap(20), "at most 256 cells"],
  ] as const) {
    await openEditor(page, text);
    await button(page, "Make it harder").click();
    await expect(page.getByRole("dialog")).toContainText(reason);
    await button(page, "Close").click();
  }
});

test("ice and cracks can be typed on the map", async ({ page }) => {
  await openEditor(page, ROOM);
  await page.locator(".map").focus();
  await pressKeys(page, ["Home", "PageUp", "ArrowDown", "ArrowRight", "ArrowRight", "-"]);
  await pressKeys(page, ["ArrowRight", "+"]);
  await expect(source(page)).toHaveValue(ROOM.replace("~  ", "~-+"));
});

test("the twin that is dragged is the one that moves, with either brush", async ({ page }) => {
  await openEditor(page, "~#~__@@\n");
  const cell = await cellFinder(page, 7, 1);
  await choose(page, "Start");
  await drag(page, cell(2, 0), cell(3, 0), 4);
  await expect(source(page)).toHaveValue("~# ~ @@\n");
  await choose(page, "Twin");
  await drag(page, cell(3, 0), cell(4, 0), 4);
  await expect(source(page)).toHaveValue("~#  ~@@\n");
});

test("a note's line is scrolled to", async ({ page }) => {
  await openEditor(page, `${"; so\n".repeat(60)}~${"_".repeat(90)}9@\n${"; on\n".repeat(60)}`);
  await button(page, "Line 61").click();
  await expect(page.locator(".backdrop mark")).toBeInViewport({ ratio: 0.9 });
});

test("each tile has a name and a line for the author, in both languages", async ({ page }) => {
  await openEditor(page);
  await choose(page, "Crate");
  await expect(page.locator(".palette .hint")).toContainText("pushed");
  for (const other of ["Français", "English"]) {
    for (const tile of await page.getByRole("radio").all()) {
      await tile.dispatchEvent("click");
      await expect(page.locator(".palette .hint")).toHaveText(/^\p{Lu}.+\. \S.+\.$/u);
    }
    await button(page, other).click();
  }
});

test("a hint is typed in its field, and one that is too long is not kept", async ({ page }) => {
  await openEditor(page, "~ @\n");
  const field = page.getByLabel("Hint:");
  await field.pressSequentially("Go on");
  await expect(source(page)).toHaveValue("~ @\n\nhint: Go on\n");
  await field.fill("Go on and on. ".repeat(10));
  await expect(page.getByRole("alert")).toContainText("too long");
  await expect(source(page)).toHaveValue("~ @\n\nhint: Go on\n");
  await field.fill("");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(source(page)).not.toHaveValue(/hint/);
});

test("New level makes the room of the chosen mechanics that myst makes", async ({ page }) => {
  await openEditor(page);
  await design(page, 7, ["Crates", "Cracks", "An easy one"]);
  const room = myst("generate", "--with", "ice,cracks", "--easy", "--seed", "7");
  await expect(source(page)).toHaveValue(room, { timeout: 60_000 });
  await expect(verdict(page)).toContainText("Solvable");
});
