// The tests and the benchmark drive the browsers on PATH, or those that CHROMIUM and FIREFOX name.

import { execSync } from "node:child_process";
import { resolve } from "node:path";
import { defineConfig } from "@playwright/test";

/** Not `make serve`'s port, so that both can run. */
const ADDRESS = "127.0.0.1:8137";

const find = (...commands: string[]) =>
  execSync(`${commands.map((name) => `command -v ${name}`).join(" || ")} || true`)
    .toString()
    .trim();

const chromium = { launchOptions: { executablePath: process.env.CHROMIUM ?? find("chromium") } };

export default defineConfig({
  projects: [
    { name: "chromium", testDir: "tests", use: chromium },
    {
      name: "firefox",
      testDir: "tests",
      grep: /@every-browser/,
      // This channel is a stock Firefox, driven through WebDriver BiDi.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: {
          executablePath: process.env.FIREFOX ?? find("firefox-esr", "firefox"),
          downloadsPath: resolve("test-results/firefox"),
        },
      },
    },
    { name: "bench", testDir: "bench", timeout: 300_000, workers: 1, use: chromium },
  ],
  reporter: "list",
  // The calculator runs in real time, so a test mostly waits.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // Serving all of dist/ puts the site under a path, as most hosts do.
  webServer: {
    command: `esbuild --servedir=../dist --serve=${ADDRESS} --log-level=error --watch=forever`,
    url: `http://${ADDRESS}/web/`,
  },
  use: {
    baseURL: `http://${ADDRESS}/web/`,
    locale: "en-GB",
    viewport: { width: 1366, height: 850 },
  },
});
