import { expect } from "@playwright/test";
import { test } from "./viewer";

test("the map loads and pans, and its address keeps the place", async ({ viewer, page }) => {
  await viewer.open();
  await expect(page).toHaveTitle(/Valley/);
  await expect.poll(() => viewer.hue()).toBe("green");

  const fresh = page.waitForResponse(/\/top\?x=80&/);
  await page.mouse.move(800, 300);
  await page.mouse.down();
  await page.mouse.move(400, 300, { steps: 4 });
  // A pointer that rests before it lets go leaves the map no momentum.
  await page.waitForTimeout(200);
  await page.mouse.up();
  expect((await fresh).ok()).toBe(true);
  await expect.poll(() => viewer.setting("x")).toBe("50");

  await page.reload();
  await viewer.view.click();
  await expect.poll(() => viewer.setting("at")).toMatch(/^(49|50),(-1|0)$/);
});

test("a click explains a block, and one of its nodes can be drawn", async ({ viewer, page }) => {
  await viewer.open();
  await viewer.view.click();
  await expect(viewer.panel.getByRole("heading", { level: 2 })).toHaveText(/Soil_Grass|Oak|Flower/);
  await viewer.panel.getByLabel("y", { exact: true }).fill("5");
  await page.keyboard.press("Enter");
  await expect(viewer.panel.getByRole("heading", { level: 2 })).toHaveText("Rock_Stone");
  await expect(viewer.panel).toContainText("Green Hills");

  await viewer.panel.getByRole("button", { name: "Draw this CurveMapper" }).click();
  await expect(page.getByLabel("Legend")).toContainText("From 2 to 2 here");
});

test("each layer has its legend, and a far view says that it is an estimate", async ({ viewer, page }) => {
  await viewer.open("layer=biomes");
  const legend = page.getByLabel("Legend");
  await expect(legend).toContainText("Meadow");
  await viewer.choose("Heights");
  await expect(legend).toContainText(/From [56]\d to 6\d here/);
  await viewer.choose("Density");
  await page.getByLabel("Node").selectOption("Terrain of Meadow");
  await expect(legend).toContainText(/From -2\.\d+ to -1\.\d+ here/);
  await page.getByLabel("Props").selectOption("Meadow/Props/1");
  await expect(legend).toContainText(/Placed\d+.*Given no prop\d+/);

  await expect(page.getByText("Far view")).toBeHidden();
  await page.goto(`${viewer.address}#zoom=-2&panel=none`);
  await expect(page.getByText("Far view")).toBeVisible();
});

test("the 3D view shows the ground, cuts it away, and explains a click", async ({ viewer, page }) => {
  await viewer.open("width=64");
  await viewer.choose("3D");
  await viewer.settled();
  await expect.poll(() => viewer.hue()).toBe("green");

  await page.getByLabel("Cut at y, as a number").fill("50");
  await page.keyboard.press("Enter");
  await expect.poll(() => viewer.hue()).toBe("dull");
  await viewer.settled();
  await viewer.view.click();
  await expect(viewer.panel.getByRole("heading", { level: 2 })).toHaveText("Rock_Stone");
  await expect(viewer.panel.getByLabel("y", { exact: true })).toHaveValue("50");
});

test("a click in the section explains the block at that height", async ({ viewer, page }) => {
  await viewer.open("view=section&z=7");
  await viewer.view.click();
  await expect(viewer.panel.getByRole("heading", { level: 2 })).toHaveText("Empty");
  await page.mouse.click(500, 590);
  await expect(viewer.panel.getByRole("heading", { level: 2 })).toHaveText("Rock_Stone");
  await expect.poll(() => viewer.setting("at")).toMatch(/^\d+,\d\d,7$/);
});

test("the keyboard alone moves, finds and explains", async ({ viewer, page }) => {
  await viewer.open();
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => viewer.setting("x")).toBe("10");
  await page.keyboard.press("Enter");
  await expect(viewer.panel).toContainText("Green Hills");

  await page.keyboard.press("/");
  await page.keyboard.type("dun");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("option", { name: /blocks away/ }).first()).toBeVisible();
  await expect(viewer.panel.locator(".biome")).toHaveText("Dunes");

  await page.keyboard.press("Escape");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Before and after");
});

test("the pickers choose another seed and release", async ({ viewer, page }) => {
  await viewer.open("at=3,60,4");
  const density = viewer.panel.getByText(/, solid/);
  const first = await density.innerText();
  await page.getByLabel("Seed", { exact: true }).fill("9223372036854775000");
  await page.keyboard.press("Enter");
  await expect(density).not.toHaveText(first);
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("9223372036854775000");

  const state = page.waitForResponse(/release=4/);
  await page.getByLabel("Release").selectOption("4");
  expect((await (await state).json()).latest).toMatchObject({ release: 4, seed: "9223372036854775000" });
});

test("an archive's other world can be picked, and its graph drawn", async ({ viewer, page }) => {
  viewer.pack = "../tests/conformance/later/graph-caves/pack.zip";
  await viewer.start();
  await page.goto(`${viewer.address}#layer=biomes&zoom=1&world=Graph_Roots`);
  await page.getByLabel("World").selectOption("Graph_Caves");
  await expect(page).toHaveTitle(/Graph_Caves/);
  await page.getByRole("button", { name: "approximate" }).click();
  await expect(page.getByText("so its blocks are approximate")).toBeVisible();

  await viewer.settled();
  const square = page.waitForResponse(/\/graph\?/);
  await page.getByLabel("Graph", { exact: true }).selectOption({ index: 1 });
  expect((await (await square).json()).edges.length).toBeGreaterThan(0);
  await expect(page.getByLabel("Legend")).toContainText(/Nodes\D+\d+/);
});
