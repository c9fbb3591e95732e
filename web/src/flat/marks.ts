// What the map can have over it: the candidates of props, and a graph.

import { fate, progress } from "../fates";
import type { Easel, Marks } from "./overlay";
import type { Key } from "./sight";

/** The lowest zoom at which a graph is drawn. */
export const FARTHEST_GRAPH = -2;

const OUTLINE = "#10141a";
const TAG_COLOURS = ["#ffffff", "#ffd23f", "#ff6bcb", "#4fe3f5", "#ff8c42", "#b69cff", "#b8f55f", "#ff5d5d"];

interface Dots {
  /** How many there are for each that is listed. */
  every: number;
  dots: [x: number, z: number, kind: string][];
}

export const candidates: Marks<Dots> = {
  route: "candidates",
  side: (zoom) => (zoom >= 0 ? 128 : undefined),
  draw(easel, squares) {
    const kinds = [...inSight(easel, squares)].sort(([a], [b]) => progress(b) - progress(a));
    return drawDots(
      easel,
      kinds.map(([step, group]) => ({ ...fate(step), ...group })),
    );
  },
};

export const graph: Marks<Dots & { edges: [x: number, z: number, toX: number, toZ: number][] }> = {
  route: "graph",
  side: (zoom) => (zoom >= FARTHEST_GRAPH ? 256 * 2 ** Math.max(-zoom, 0) : undefined),
  draw(easel, squares) {
    const { context, pixel } = easel;
    context.beginPath();
    for (const [x, z, toX, toZ] of squares.flatMap(({ edges }) => edges)) {
      context.moveTo(...pixel(x, z));
      context.lineTo(...pixel(toX, toZ));
    }
    Object.assign(context, { strokeStyle: OUTLINE, lineWidth: 3 }).stroke();
    Object.assign(context, { strokeStyle: "#ffffff", lineWidth: 1.25 }).stroke();
    const kinds = [...inSight(easel, squares)].sort(([a], [b]) => a.localeCompare(b));
    return drawDots(
      easel,
      kinds.map(([tags, group]) => ({ title: tags || "No tag", colour: tagColour(tags), ...group })),
    );
  },
};

const tagsSeen = [""];

/** It stays the same while the page is open. */
function tagColour(tags: string): string {
  if (!tagsSeen.includes(tags)) tagsSeen.push(tags);
  return TAG_COLOURS[tagsSeen.indexOf(tags) % TAG_COLOURS.length] ?? "";
}

interface Group {
  count: number;
  pixels: [x: number, y: number][];
}

function inSight({ pixel, size }: Easel, squares: Dots[]): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const { every, dots } of squares) {
    for (const [x, z, kind] of dots) {
      const [left, top] = pixel(x, z);
      if (left < 0 || top < 0 || left > size.x || top > size.y) continue;
      const group = groups.get(kind) ?? { count: 0, pixels: [] };
      groups.set(kind, group);
      group.count += every;
      group.pixels.push([left, top]);
    }
  }
  return groups;
}

/** The first group lies on top. The more dots there are, the smaller, so that the map still shows between them. */
function drawDots({ context, size, zoom }: Easel, groups: (Key & Group)[]): Key[] {
  const spacing = Math.sqrt((size.x * size.y) / groups.reduce((sum, { pixels }) => sum + pixels.length, 1));
  const radius = Math.min(Math.max(spacing / 4, 0.75), 3.5 + zoom / 2);
  for (const { colour, pixels } of groups.toReversed()) {
    Object.assign(context, { fillStyle: colour, strokeStyle: OUTLINE, lineWidth: 1 });
    for (const [x, y] of pixels) {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
      if (radius >= 2) context.stroke();
    }
  }
  return groups;
}
