// Coordinates along the bottom and the right edge of a flat view.

import L from "leaflet";
import { HEIGHT } from "../api";
import { roundStep } from "./field";
import type { Plane } from "./plane";

/** The least pixels from one label to the next. */
const SPACING = 90;
/** The pixels at the bottom of the right edge that the zoom buttons take. */
const BUTTONS = 112;

/** Gives a function that takes them away. */
export function addRulers(map: L.Map, plane: Plane): () => void {
  const rulers = L.DomUtil.create("div", "rulers", map.getContainer());
  rulers.ariaHidden = "true";

  const label = (value: number, edge: "left" | "top", pixel: number): HTMLElement => {
    const tick = L.DomUtil.create("span", edge === "left" ? "across" : "down");
    tick.textContent = String(value);
    tick.style[edge] = `${pixel}px`;
    return tick;
  };
  const top = (y: number): number => map.latLngToContainerPoint([y, 0]).y;
  const draw = (): void => {
    const [bounds, step] = [map.getBounds(), roundStep(SPACING / 2 ** map.getZoom())];
    const multiples = (low: number, high: number): number[] =>
      Array.from(
        { length: Math.floor(high / step) - Math.floor(low / step) },
        (_, n) => (Math.floor(high / step) - n) * step,
      );
    const downs = multiples(bounds.getSouth(), bounds.getNorth()).filter(
      (y) => !plane.isVertical || (y >= 0 && y <= HEIGHT),
    );
    rulers.replaceChildren(
      ...multiples(bounds.getWest(), bounds.getEast()).map((x) =>
        label(x, "left", map.latLngToContainerPoint([0, x]).x),
      ),
      ...downs.filter((y) => top(y) < map.getSize().y - BUTTONS).map((y) => label(y, "top", top(y))),
    );
  };
  draw();
  map.on("move zoomend resize", draw);
  return () => map.off("move zoomend resize", draw);
}
