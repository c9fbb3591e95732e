// Marks over the map. They come in squares, and are drawn on one canvas that covers the view.

import type { Signal } from "@preact/signals";
import L from "leaflet";
import { address, type Query, type Scene } from "../api";
import { enqueue } from "../queue";
import type { Key } from "./sight";

export interface Marks<T> {
  route: string;
  /** The blocks to a side of a square at a zoom, or nothing if that is too far out for these marks. */
  side(zoom: number): number | undefined;
  /** Draws the squares that have come, and tells what their colours mean. */
  draw(easel: Easel, squares: T[]): Key[];
}

export interface Easel {
  context: CanvasRenderingContext2D;
  size: L.Point;
  zoom: number;
  pixel(x: number, z: number): [left: number, top: number];
}

interface Square<T> {
  url: string;
  cancel(): void;
  content?: T;
}

export class Overlay<T> {
  private readonly canvas: HTMLCanvasElement;
  private readonly squares = new Map<string, Square<T>>();
  private subject?: { scene: Scene; query: Query };
  private frame?: number;

  constructor(
    private readonly map: L.Map,
    private readonly marks: Marks<T>,
    private readonly keys: Signal<Key[] | undefined>,
  ) {
    this.canvas = L.DomUtil.create("canvas", `marks ${marks.route} leaflet-zoom-hide`, map.getPane("overlayPane"));
    map.on("moveend resize", () => this.update());
    map.on("unload", () => {
      keys.value = undefined;
      cancelAnimationFrame(this.frame ?? 0);
      for (const square of this.squares.values()) square.cancel();
    });
  }

  show(scene: Scene | undefined, query: Query | undefined): void {
    this.subject = scene && query && { scene, query };
    this.update();
  }

  private update(): void {
    const [side, view, unwanted] = [
      this.marks.side(this.map.getZoom()),
      this.map.getBounds(),
      new Set(this.squares.keys()),
    ];
    if (side && this.subject) {
      for (let z = Math.floor(view.getSouth() / side) * side; z < view.getNorth(); z += side) {
        for (let x = Math.floor(view.getWest() / side) * side; x < view.getEast(); x += side) {
          unwanted.delete(this.load(this.subject.scene, { ...this.subject.query, x, z, side }));
        }
      }
    }
    for (const key of unwanted) {
      this.squares.get(key)?.cancel();
      this.squares.delete(key);
    }
    this.drawSoon();
  }

  /** Gives the square's key, which is the same in every scene, so that the old marks stay until the new have come. */
  private load(scene: Scene, query: { x: number; z: number; side: number }): string {
    const [key, url] = [JSON.stringify(query), address(scene, this.marks.route, query)];
    const old = this.squares.get(key);
    if (old?.url === url) return key;
    old?.cancel();
    const distance = (): number => {
      const { lng, lat } = this.map.getCenter();
      return Math.hypot(query.x + query.side / 2 - lng, query.z + query.side / 2 - lat);
    };
    const take = async (response: Response): Promise<void> => {
      square.content = await response.json();
      this.drawSoon();
    };
    const square: Square<T> = { url, content: old?.content, cancel: enqueue({ scene, url, distance, take }) };
    this.squares.set(key, square);
    return key;
  }

  private drawSoon(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.draw();
    });
  }

  private draw(): void {
    const { canvas, map } = this;
    const contents = [...this.squares.values()].flatMap(({ content }) => (content ? [content] : []));
    const size = contents.length > 0 ? map.getSize() : L.point(0, 0);
    L.DomUtil.setPosition(canvas, map.containerPointToLayerPoint([0, 0]));
    [canvas.width, canvas.height] = [size.x * devicePixelRatio, size.y * devicePixelRatio];
    canvas.style.width = `${size.x}px`;
    const [context, corner, zoom] = [canvas.getContext("2d"), map.containerPointToLatLng([0, 0]), map.getZoom()];
    if (!context) return;
    context.scale(devicePixelRatio, devicePixelRatio);
    const pixel: Easel["pixel"] = (x, z) => [(x - corner.lng) * 2 ** zoom, (z - corner.lat) * 2 ** zoom];
    this.keys.value = contents.length > 0 ? this.marks.draw({ context, size, zoom, pixel }, contents) : undefined;
  }
}
