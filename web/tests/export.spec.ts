import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import { WORLDLOOM } from "./viewer";

/** It has no types of its own. */
const validator: {
  validateBytes(bytes: Uint8Array): Promise<{ issues: { messages: unknown[] }; info: { materialCount: number } }>;
} = createRequire(import.meta.url)("gltf-validator");

const MESHES = {
  "land and water": { options: ["--radius=32"], materials: 2 },
  "rock alone": { options: ["--chunk=0,0", "--heights=0,1"], materials: 1 },
  "empty sky": { options: ["--chunk=0,0", "--heights=319,319"], materials: 0 },
};

for (const [name, { options, materials }] of Object.entries(MESHES)) {
  test(`a mesh of ${name} passes the Khronos validator`, async () => {
    const file = test.info().outputPath("area.glb");
    execFileSync(WORLDLOOM, ["export", "--out", file, ...options]);
    const { issues, info } = await validator.validateBytes(new Uint8Array(readFileSync(file)));
    expect(issues.messages).toEqual([]);
    expect(info.materialCount).toBe(materials);
  });
}
