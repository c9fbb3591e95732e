// A grid of tiles that keep their picture until a newer one has come.

import L from "leaflet";
import { address } from "../api";
import { enqueue } from "../queue";
import { Field, rangeOf, type Scale } from "./field";
import type { Layer } from "./layers";
import { type Grid, OFFSET, type Plane, TILE } from "./plane";

interface Content {
  url: string;
  layer: Layer;
  data: ImageBitmap | Field;
}

export interface Tile {
  canvas: HTMLCanvasElement;
  /** In blocks, as is `step`. */
  corner: L.Point;
  step: number;
  /** The one on show, and the one before it, which makes switching between two instant. */
  contents: Content[];
  /** Tells Leaflet that it can be shown. */
  reveal?: () => void;
  cancel?: () => void;
}

export class Tiles extends L.GridLayer {
  private readonly tiles = new Map<HTMLElement, Tile>();
  private layer?: Layer;
  private scale?: Scale;

  constructor(
    private readonly plane: Plane,
    private readonly grid: Grid,
  ) {
    super({ ...grid.options, keepBuffer: 1, updateWhenZooming: false });
    this.on("tileunload", ({ tile }) => {
      this.tiles.get(tile)?.cancel?.();
      this.tiles.delete(tile);
    });
  }

  show(layer: Layer, scale: Scale | undefined): void {
    this.scale = scale;
    this.layer = layer;
    for (const tile of this.tiles.values()) this.load(tile);
  }

  repaint(scale: Scale | undefined): void {
    this.scale = scale;
    for (const tile of this.tiles.values()) if (tile.contents[0]?.layer === this.layer) this.paint(tile);
  }

  /** The tiles that show the current layer's numbers. */
  *fields(): Iterable<[Tile, Field]> {
    for (const tile of this.tiles.values()) {
      const shown = tile.contents[0];
      if (shown?.layer === this.layer && shown?.data instanceof Field) yield [tile, shown.data];
    }
  }

  protected override createTile(coords: L.Coords, done: L.DoneCallback): HTMLElement {
    const [canvas, step] = [document.createElement("canvas"), this.grid.step(coords.z)];
    const corner = L.point(coords.x * TILE * step + OFFSET, coords.y * TILE * step + OFFSET);
    const tile: Tile = { canvas, corner, step, contents: [], reveal: () => done(undefined, canvas) };
    this.tiles.set(canvas, tile);
    this.load(tile);
    return canvas;
  }

  private load(tile: Tile): void {
    const { layer, plane } = this;
    if (!layer) return;
    const { corner, step, canvas } = tile;
    const margin = layer.numbers ? 1 : 0;
    const window = { ...plane.window(corner.subtract([margin * step, margin * step])), side: TILE + 2 * margin, step };
    const url = address(layer.scene, layer.route, { ...window, ...layer.query });
    tile.cancel?.();
    const known = tile.contents.find((content) => content.url === url);
    if (known) {
      this.present(tile, { ...known, layer });
      return;
    }
    canvas.classList.add("stale");
    const middle = corner.add([(TILE * step) / 2, (TILE * step) / 2]);
    tile.cancel = enqueue({
      scene: layer.scene,
      url,
      distance: () => {
        const { lng, lat } = this._map.getCenter();
        return Math.hypot(middle.x - lng, plane.isVertical ? 0 : middle.y - lat);
      },
      take: async (response, cancelled) => {
        const data = layer.numbers
          ? new Field(new Float32Array(await response.arrayBuffer()))
          : await createImageBitmap(await response.blob());
        if (!cancelled.aborted) this.present(tile, { url, layer, data });
      },
    });
  }

  private present(tile: Tile, content: Content): void {
    tile.contents = [content, ...tile.contents.filter(({ url }) => url !== content.url).slice(0, 1)];
    this.fire("content");
    this.paint(tile);
    tile.canvas.classList.remove("stale");
    tile.reveal?.();
    tile.reveal = undefined;
  }

  private paint({ canvas, step, contents: [content] }: Tile): void {
    if (!content) return;
    const { data, layer } = content;
    const pixels = Math.min(Math.max(step * 2 ** this._map.getZoom(), 1), 8);
    const scale = this.scale ?? (data instanceof Field ? layer.numbers?.scale?.(rangeOf(data.within())) : undefined);
    const image = data instanceof Field ? layer.numbers?.paint(data, { pixels, step, scale }) : data;
    if (!image) return;
    [canvas.width, canvas.height] = [image.width, image.height];
    if (image instanceof ImageData) canvas.getContext("2d")?.putImageData(image, 0, 0);
    else canvas.getContext("2d")?.drawImage(image, 0, 0);
  }
}
