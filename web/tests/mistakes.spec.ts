import { expect } from "@playwright/test";
import { test } from "./viewer";

const CAUSES = {
  "scanner-misses-ground": [/The scanner looks at y \d+ to \d+.*the pattern holds at y \d+/, /Meadow_Trees\.json:\d+/],
  "runtime-too-early": [/holds only once the props of Runtime 0 are placed/, /raise this entry's from 0 to 1/],
};

for (const [mistake, lines] of Object.entries(CAUSES)) {
  test(`one click shows the cause of ${mistake}, as do the stats`, async ({ viewer }) => {
    viewer.copy(`../tests/conformance/mistakes/${mistake}/pack`);
    await viewer.open("count=128");
    await viewer.view.click();
    for (const line of lines) await expect(viewer.panel.getByText(line).first()).toBeInViewport();

    await viewer.choose("Stats");
    await expect(viewer.panel).toContainText("Caves and overhangs");
    for (const line of lines) await expect(viewer.panel.getByText(line).first()).toBeVisible();
  });
}

test("the findings follow the files", async ({ viewer }) => {
  await viewer.open("panel=findings");
  await expect(viewer.panel.getByRole("article")).toContainText([/Runtime/]);
  viewer.edit("Biomes/Meadow.json", '"Scale"', '"scale"');
  await expect(viewer.panel.getByRole("article").first()).toContainText("has no field scale");
});
