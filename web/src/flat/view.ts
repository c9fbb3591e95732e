// A plane in Leaflet, kept in step with the settings and the scene.

import { batch, effect, untracked } from "@preact/signals";
import L from "leaflet";
import { HEIGHT } from "../api";
import { scene } from "../live";
import { counted } from "../questions";
import { select, settings } from "../settings";
import { type Field, rangeOf, type Scale } from "./field";
import { chosenLayer, type Layer } from "./layers";
import { candidates, graph } from "./marks";
import { Overlay } from "./overlay";
import { OFFSET, type Plane, TILE } from "./plane";
import { addRulers } from "./rulers";
import { candidateKeys, graphKeys, legend, readout } from "./sight";
import { type Tile, Tiles } from "./tiles";

export class FlatView {
  private readonly map: L.Map;
  private readonly grids: Tiles[];
  private readonly stops: (() => void)[];
  private layer?: Layer;
  private scale?: Scale;
  private surveyTimer?: number;

  constructor(
    element: HTMLElement,
    private readonly plane: Plane,
  ) {
    const { centre, zoom } = plane.camera();
    const map = L.map(element, {
      ...plane.options,
      center: centre,
      zoom,
      attributionControl: false,
      zoomControl: false,
    });
    this.map = map.addControl(L.control.zoom({ position: "bottomright" }));
    this.grids = plane.grids.map((grid) => new Tiles(plane, grid).on("content", () => this.surveySoon()));
    for (const grid of this.grids) grid.addTo(map);

    map.on("moveend", () => batch(() => plane.remember(map.getCenter(), map.getZoom())));
    map.on("moveend", () => this.surveySoon());
    map.on("zoomend", () => this.repaint());
    map.on("click", ({ latlng }) => select(plane.block(latlng)));
    map.on("keypress", ({ originalEvent: { key, target } }) => {
      if (key === "Enter" && target === element) select(plane.block(map.getCenter()));
    });
    map.on("mousemove", ({ latlng }) => this.point(latlng));
    map.on("mouseout", () => this.point(undefined));
    const resizing = new ResizeObserver(() => map.invalidateSize());
    resizing.observe(element);

    this.stops = [
      () => resizing.disconnect(),
      addRulers(map, plane),
      effect(() => this.followCamera()),
      effect(() => this.followLayer()),
      effect(() => this.markSelection()),
      ...(plane.isVertical ? [] : this.addOverlays()),
    ];
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.map.remove();
    clearTimeout(this.surveyTimer);
    [legend.value, readout.value] = [undefined, ""];
  }

  private addOverlays(): (() => void)[] {
    const nodes = new Overlay(this.map, graph, graphKeys);
    const props = new Overlay(this.map, candidates, candidateKeys);
    return [
      effect(() => {
        const entry = settings.props.value;
        props.show(scene.value, entry ? { entry: entry === "all" ? undefined : entry } : undefined);
      }),
      effect(() => nodes.show(scene.value, settings.graph.value ? { graph: settings.graph.value } : undefined)),
      effect(() => this.markCounted()),
    ];
  }

  private markCounted(): (() => void) | undefined {
    if (!counted.value) return undefined;
    const { x, z, radius } = counted.value;
    const bounds = L.latLngBounds([z - radius, x - radius], [z + radius, x + radius]);
    const frame = L.rectangle(bounds, { className: "counted", interactive: false }).addTo(this.map);
    return () => frame.remove();
  }

  private followCamera(): void {
    const now = { centre: this.map.getCenter(), zoom: this.map.getZoom() };
    const { centre, zoom } = this.plane.camera(now);
    // The settings hold whole blocks, which is no reason to move.
    if (zoom !== now.zoom || !centre.equals(now.centre, 0.51)) untracked(() => this.map.setView(centre, zoom));
  }

  private followLayer(): void {
    if (!scene.value) return;
    const layer = chosenLayer(scene.value, this.plane);
    if (layer.route !== this.layer?.route) {
      this.scale = undefined;
      legend.value = undefined;
    }
    // So that a section that moves is drawn again, even if it has no tile just now.
    this.plane.window(L.point(0, 0));
    this.layer = layer;
    for (const grid of this.grids) grid.show(layer, this.scale);
  }

  private markSelection(): (() => void) | undefined {
    const corner = this.plane.selected();
    if (!corner) return undefined;
    const icon = L.divIcon({ className: "selection", iconSize: [18, 18] });
    const mark = L.marker([corner.lat + 0.5, corner.lng + 0.5], { icon, interactive: false, keyboard: false });
    mark.addTo(this.map);
    return () => mark.remove();
  }

  private repaint(): void {
    for (const grid of this.grids) grid.repaint(this.scale);
  }

  private fields(): [Tile, Field][] {
    return this.grids.flatMap((grid) => [...grid.fields()]);
  }

  private surveySoon(): void {
    this.surveyTimer ??= window.setTimeout(() => {
      this.surveyTimer = undefined;
      this.survey();
    }, 400);
  }

  /** The column and the row that a place has in a tile, or would have if the tile reached so far. */
  private sample({ corner, step }: Tile, { lng, lat }: L.LatLng): L.Point {
    const down = this.plane.isVertical ? HEIGHT - lat + OFFSET : lat;
    return L.point(lng, down).subtract(corner).divideBy(step).floor();
  }

  /** Fits the legend, and the colours, to what is in sight. */
  private survey(): void {
    const [numbers, sight] = [this.layer?.numbers, this.map.getBounds()];
    const values = this.fields().flatMap(([tile, field]) =>
      field.within(L.bounds(this.sample(tile, sight.getSouthWest()), this.sample(tile, sight.getNorthEast()))),
    );
    if (!numbers || values.length === 0) return;
    if (!numbers.scale) {
      const shares: number[] = [];
      for (const biome of values) shares[biome] = (shares[biome] ?? 0) + 1 / values.length;
      legend.value = { kind: "biomes", shares };
      return;
    }
    const range = rangeOf(values);
    const scale = numbers.scale(range);
    legend.value = { kind: "scale", scale, range };
    if (!scale.equals(this.scale)) {
      this.scale = scale;
      this.repaint();
    }
  }

  private point(at: L.LatLng | undefined): void {
    if (!at) {
      readout.value = "";
      return;
    }
    const block = this.plane.block(at);
    const parts = block.map((value, axis) => `${(block.length === 3 ? "xyz" : "xz")[axis]} ${value}`);
    for (const [tile, field] of this.fields()) {
      const { x: column, y: row } = this.sample(tile, at);
      if (column >= 0 && column < TILE && row >= 0 && row < field.rows) {
        parts[block.length] = this.layer?.numbers?.describe(field.at(column, row)) ?? "";
      }
    }
    readout.value = parts.join("   ");
  }
}
