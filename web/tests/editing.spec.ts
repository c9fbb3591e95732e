import { expect } from "@playwright/test";
import { test } from "./viewer";

const MEADOW = "Biomes/Meadow.json";

test("a save redraws the map in place, and a toggle shows it as before", async ({ viewer, page }) => {
  await viewer.open("x=5");
  await expect.poll(() => viewer.hue()).toBe("green");
  viewer.edit(MEADOW, "#5b9e28", "#ff0000");
  await expect.poll(() => viewer.hue()).toBe("red");
  expect([viewer.setting("x"), viewer.setting("zoom")]).toEqual(["5", "3"]);

  await page.getByRole("button", { name: "Before" }).click();
  await expect.poll(() => viewer.hue()).toBe("green");
  await page.keyboard.press("b");
  await expect.poll(() => viewer.hue()).toBe("red");
});

test("a broken file shows its error over the last good picture", async ({ viewer, page }) => {
  await viewer.open();
  viewer.edit(MEADOW, '"DAOTerrain"', '"DAOTerrain" "');
  await expect(page.getByRole("alert")).toContainText(/Meadow\.json:\d+:\d+/);
  expect(await viewer.hue()).toBe("green");

  viewer.edit(MEADOW, "#5b9e28", "#ff0000");
  viewer.edit(MEADOW, '"DAOTerrain" "', '"DAOTerrain"');
  await expect(page.getByRole("alert")).toBeHidden();
  await expect.poll(() => viewer.hue()).toBe("red");
});

test("a pack that starts broken is drawn once it is mended", async ({ viewer, page }) => {
  viewer.edit(MEADOW, "SimplexNoise2D", "SimplexNoise2");
  await viewer.open();
  await expect(page.getByRole("alert")).toContainText("SimplexNoise2D");
  viewer.edit(MEADOW, "SimplexNoise2", "SimplexNoise2D");
  await expect.poll(() => viewer.hue()).toBe("green");
});

test("a tab goes on when the command is run again", async ({ viewer, page }) => {
  await viewer.open();
  await viewer.stop();
  await expect(page.getByRole("alert")).toContainText("The command has stopped");
  viewer.edit(MEADOW, "#5b9e28", "#ff0000");
  await viewer.start(new URL(viewer.address).port);
  await expect.poll(() => viewer.hue()).toBe("red");
});

test("names from a pack stay text", async ({ viewer, page }) => {
  const [script, image] = ["<script>alert(1)</script>", "<img src=x onerror=alert(2)>"];
  viewer.edit(MEADOW, "Green Hills", script);
  viewer.edit(MEADOW, "Rock_Stone", image);
  await viewer.open("at=0,5,0");
  await expect(viewer.panel.getByText(script, { exact: true })).toBeVisible();
  await expect(viewer.panel.getByRole("heading", { level: 2 })).toHaveText(image);
  await page.getByRole("combobox", { name: "Find" }).fill("<");
  await expect(page.getByRole("listbox")).toContainText(image);

  viewer.edit(MEADOW, "DAOTerrain", script);
  await expect(page.getByRole("alert")).toContainText(script);
  await expect(page.locator("body script, body img:not([src='icon.svg'])")).toHaveCount(0);
});
