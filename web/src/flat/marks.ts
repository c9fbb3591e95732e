// What the map can have over it: the candidates of props, and a graph.

import { fate, progress } from "../fates";
import type { Marks } from "./overlay";
import { fates } from "./sight";

const OUTLINE = "#10141a";

interface Candidates {
  /** How many there are for each that is listed. */
  every: number;
  candidates: [x: number, z: number, step: string][];
}

export const candidates: Marks<Candidates> = {
  route: "candidates",
  side: (zoom) => (zoom >= 0 ? 128 : undefined),
  draw(context, squares, pixel, zoom) {
    const [tally, dots] = [new Map<string, number>(), new Map<string, [number, number][]>()];
    const [width, height] = [context.canvas.width / devicePixelRatio, context.canvas.height / devicePixelRatio];
    for (const { every, candidates } of squares) {
      for (const [x, z, step] of candidates) {
        const at = pixel(x + 0.5, z + 0.5);
        if (at.x < 0 || at.y < 0 || at.x > width || at.y > height) continue;
        tally.set(step, (tally.get(step) ?? 0) + every);
        if (!dots.get(step)?.push([at.x, at.y])) dots.set(step, [[at.x, at.y]]);
      }
    }
    fates.value = squares.length > 0 ? tally : undefined;

    // The more there are, the smaller, so that the map still shows between them.
    const spacing = Math.sqrt((width * height) / [...dots.values()].reduce((sum, { length }) => sum + length, 1));
    const radius = Math.min(Math.max(spacing / 4, 0.75), 3 + zoom / 2);
    context.strokeStyle = OUTLINE;
    for (const [step, places] of [...dots].sort(([a], [b]) => progress(a) - progress(b))) {
      context.fillStyle = fate(step).colour;
      for (const [x, y] of places) {
        if (radius < 2) context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
        else dot(context, x, y, radius);
      }
    }
  },
};

function dot(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
}
