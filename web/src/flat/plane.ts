// The two flat views: the map, and a vertical section. In both, Leaflet's `lng` runs right and `lat` is z or y.

import L from "leaflet";
import { type Column, HEIGHT, type Position, type Query } from "../api";
import { goTo, selection, settings, ZOOMS } from "../settings";

/** The columns to a side of a tile. */
export const TILE = 64;

/** Where the tiles start. With the margin that its light needs, a tile then takes 3 × 3 whole chunks. */
export const OFFSET = 16;

/** The tiles of a range of zooms. */
export interface Grid {
  options: L.GridLayerOptions;
  /** The blocks from one sample to the next. */
  step(zoom: number): number;
}

export interface Plane {
  name: string;
  options: L.MapOptions;
  grids: Grid[];
  isVertical: boolean;
  /** Where a tile lies in the world, from the corner that it has in the plane. */
  window(corner: L.Point): Query;
  /** The middle of the view and its zoom by the settings, given those that it has now. */
  camera(now?: { centre: L.LatLng; zoom: number }): { centre: L.LatLng; zoom: number };
  remember(centre: L.LatLng, zoom: number): void;
  block(at: L.LatLng): Position | Column;
  /** The corner of the selected block, if it lies in the plane. */
  selected(): L.LatLng | undefined;
}

const crs = (down: number, top: number): L.CRS =>
  Object.assign(Object.create(L.CRS.Simple), { transformation: new L.Transformation(1, -OFFSET, down, top) });

const exact = (options: L.GridLayerOptions): Grid => ({
  options: { ...options, minZoom: 0, minNativeZoom: 0, maxNativeZoom: 0 },
  step: () => 1,
});

export const map: Plane = {
  name: "Map",
  options: { crs: crs(1, -OFFSET), minZoom: ZOOMS.min, maxZoom: ZOOMS.max },
  grids: [
    exact({ tileSize: TILE }),
    { options: { tileSize: 2 * TILE, minZoom: ZOOMS.min, maxZoom: -1 }, step: (zoom) => 2 ** (1 - zoom) },
  ],
  isVertical: false,
  window: ({ x, y }) => ({ x, z: y }),
  camera: () => ({ centre: L.latLng(settings.z.value, settings.x.value), zoom: settings.zoom.value }),
  remember(centre, zoom) {
    settings.zoom.value = zoom;
    goTo(centre.lng, centre.lat);
  },
  block: ({ lng, lat }) => [Math.floor(lng), Math.floor(lat)],
  selected: () => selection.value && L.latLng(selection.value.z, selection.value.x),
};

const axes = (): ["x", "z"] | ["z", "x"] => (settings.along.value === "x" ? ["x", "z"] : ["z", "x"]);

export const section: Plane = {
  name: "Section",
  options: { crs: crs(-1, HEIGHT), minZoom: 0, maxZoom: ZOOMS.max },
  grids: [
    exact({ tileSize: L.point(TILE, HEIGHT), bounds: L.latLngBounds([0.5, -(2 ** 31)], [HEIGHT - 0.5, 2 ** 31]) }),
  ],
  isVertical: true,
  window(corner) {
    const [along, across] = axes();
    return { [along]: corner.x, [across]: settings[across].value, along };
  },
  camera: (now) => ({
    centre: L.latLng(now?.centre.lat ?? HEIGHT / 2, settings[axes()[0]].value),
    zoom: now?.zoom ?? 1,
  }),
  remember(centre) {
    settings[axes()[0]].value = Math.round(centre.lng);
  },
  block({ lng, lat }) {
    const [along, y] = [Math.floor(lng), Math.min(Math.max(Math.floor(lat), 0), HEIGHT - 1)];
    return settings.along.value === "x" ? [along, y, settings.z.value] : [settings.x.value, y, along];
  },
  selected() {
    const [[along, across], block] = [axes(), selection.value];
    return block?.y !== undefined && block[across] === settings[across].value
      ? L.latLng(block.y, block[along])
      : undefined;
  },
};
