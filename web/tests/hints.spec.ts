// The hint in the editor's trial, where the level may have no known solution.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, lcd, openEditor, test } from "./support";

/** Each glyph's rows. The font is blocks of glyphs, each block under a line of its characters. */
const GLYPHS = new Map(
  readFileSync("../crates/sdk/gfx/src/font.txt", "utf8")
    .split("\n\n")
    .flatMap((block) => {
      const [names = "", ...rows] = block.trimEnd().split("\n");
      return [...(rows[0] ?? "").matchAll(/\S+/g)].map(
        ({ 0: { length }, index }) =>
          [[...names][index], rows.map((row) => row.slice(index, index + length))] as const,
      );
    })
    // Past the first, a blank stands for a code that has no character.
    .reverse(),
);

/** Whether the LCD has these words on one line, dark on light. */
async function shows(page: Page, words: string) {
  const bits = (await lcd(page)).replace(/./g, (hex) =>
    Number(`0x${hex}`).toString(2).padStart(4, "0"),
  );
  const rows = [2, 3, 4, 5, 6].map((y) => [...words].map((c) => GLYPHS.get(c)?.[y]).join("."));
  const pattern = rows.map((row) => row.replaceAll(".", "0").replaceAll("#", "1").padEnd(128, "."));
  return new RegExp(pattern.join("")).test(bits);
}

test("a trial's hint says that there is no way out only where it has proved it", async ({
  page,
}) => {
  // The solver never answers, as with a level that is too large for it.
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  for (const [text, answer] of [
    ["~ #@", "No way out"],
    [`~~\n${`${"_".repeat(40)}\n`.repeat(20)}${"_".repeat(38)}@@`, "No way found"],
  ] as const) {
    await openEditor(page, text);
    await page.keyboard.press("Control+Enter");
    // The answer does not stay on show for long, and asking again repeats it.
    await expect(async () => {
      await page.locator(".lcd").press("F3", { delay: 300 });
      expect(await shows(page, answer)).toBe(true);
    }).toPass({ timeout: 20_000 });
    await page.keyboard.press("p");
  }
});
