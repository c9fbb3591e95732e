import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
if (!executablePath) throw new Error("install Chromium, or set CHROMIUM to the path of a browser like it");

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/playwright",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 40_000 },
  use: {
    viewport: { width: 1280, height: 640 },
    screenshot: "only-on-failure",
    // WebGL in software, for machines without a graphics card.
    launchOptions: { executablePath, args: ["--enable-unsafe-swiftshader"] },
  },
});
