// What the tiles of a flat view can show.

import type { Query, Scene } from "../api";
import { measure } from "../format";
import { settings } from "../settings";
import { type Field, type Range, Scale } from "./field";
import type { Plane } from "./plane";

export interface Layer {
  scene: Scene;
  route: string;
  query?: Query;
  /** For a layer that comes as numbers, and not as pictures. */
  numbers?: Numbers;
}

export interface Numbers {
  /** For numbers that are measures: their colours, given the range that is in sight. */
  scale?(range: Range): Scale;
  /** `pixels` are those to a sample, and `step` the blocks. */
  paint(field: Field, look: { pixels: number; step: number; scale: Scale | undefined }): ImageData;
  describe(value: number): string;
}

const HEIGHTS = [0x1f2f5c, 0x235f80, 0x2f8a80, 0x66ab6c, 0xbcc472, 0xecd9a0, 0xfffaf0];
const POSITIVE = [0xf7ecd0, 0xf0b85a, 0xd9722e, 0x9c2f24, 0x4f1420];
const NEGATIVE = [0xdcecf4, 0x8fc1e0, 0x4a8cc4, 0x2a5599, 0x172554];

/** How bright a point is: dark where a contour line runs between it and the next pixel. */
function contour(field: Field, x: number, y: number, pixel: number, level: (value: number) => number): number {
  const own = level(field.smooth(x, y));
  const right = level(field.smooth(x + pixel, y));
  const below = level(field.smooth(x, y + pixel));
  if (!(Math.abs(right - own) > 0 || Math.abs(below - own) > 0)) return 1;
  return Math.max(own, right, below) % 5 === 0 ? 0.35 : 0.62;
}

const heights: Numbers = {
  scale: (range) => new Scale(range, 1, HEIGHTS),
  paint(field, { pixels, step, scale }) {
    const level = (height: number): number => Math.floor((height + 0.5) / (scale?.interval ?? 1));
    return field.image(pixels, (x, y) => {
      const colour = scale?.colour(field.at(Math.floor(x), Math.floor(y)));
      const rise = (field.smooth(x + 0.49, y + 0.49) - field.smooth(x - 0.49, y - 0.49)) / step ** 0.75 || 0;
      return (
        colour && [
          colour,
          (1 + (0.12 * rise) / Math.sqrt(1 + rise * rise)) * contour(field, x, y, 0.99 / pixels, level),
        ]
      );
    });
  },
  describe: (height) => (Number.isNaN(height) ? "no ground" : `ground at y ${height}`),
};

const density: Numbers = {
  scale: (range) => new Scale(range, 0, POSITIVE, NEGATIVE),
  paint(field, { pixels, scale }) {
    const level = (value: number): number => Math.ceil(value / (scale?.interval ?? 1)) - 1;
    return field.image(pixels, (x, y) => {
      const colour = scale?.colour(field.at(Math.floor(x), Math.floor(y)));
      return colour && [colour, contour(field, x, y, 0.99 / pixels, level)];
    });
  },
  describe: (value) => `value ${measure(value)}`,
};

const biomes = (scene: Scene): Numbers => ({
  paint: (field, { pixels }) =>
    field.image(pixels, (x, y) => {
      const at = (right: number, down: number): number => field.at(Math.floor(x + right), Math.floor(y + down));
      const [own, colour] = [at(0, 0), scene.biomes[at(0, 0)]?.colour];
      return colour && [colour, own === at(1 / pixels, 0) && own === at(0, 1 / pixels) ? 1 : 0.7];
    }),
  describe: (index) => scene.biomes[index]?.id ?? "",
});

/** The layer that the settings ask for, or the nearest thing to it that a plane has. */
export function chosenLayer(scene: Scene, plane: Plane): Layer {
  const layer = settings.layer.value;
  if (layer === "density") {
    const query = { node: settings.node.value, y: plane.isVertical ? undefined : settings.y.value };
    return { scene, route: "density", query, numbers: density };
  }
  if (plane.isVertical) return { scene, route: "section" };
  if (layer === "blocks") return { scene, route: "top" };
  return { scene, route: layer, numbers: layer === "heights" ? heights : biomes(scene) };
}
