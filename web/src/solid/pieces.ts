// The meshes around a place, each replaced only when a newer one has come.

import { Group, Mesh, type Object3D } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { address, type Scene } from "../api";
import { OFFSET, TILE } from "../flat/plane";
import { enqueue } from "../queue";

interface Piece {
  url: string;
  cancel(): void;
  model?: Object3D;
}

export class Pieces {
  readonly group = new Group();
  private readonly pieces = new Map<string, Piece>();

  constructor(private readonly onChange: () => void) {}

  /** Shows a square of about this width, with nothing above `cut`. */
  show(scene: Scene, centre: { x: number; z: number }, width: number, cut: number): void {
    const reach = Math.floor(width / TILE / 2);
    const corner = (centre: number, step: number): number =>
      (Math.floor((centre - OFFSET) / TILE) + step) * TILE + OFFSET;
    const unwanted = new Set(this.pieces.keys());
    for (let south = -reach; south <= reach; south++) {
      for (let east = -reach; east <= reach; east++) {
        const [x, z] = [corner(centre.x, east), corner(centre.z, south)];
        const walls = { west: east === -reach, east: east === reach, north: south === -reach, south: south === reach };
        unwanted.delete(`${x},${z}`);
        this.load(scene, x, z, address(scene, "mesh", { x, z, cut, ...walls }), Math.hypot(east, south));
      }
    }
    this.drop(unwanted);
  }

  drop(keys: Iterable<string> = [...this.pieces.keys()]): void {
    for (const key of keys) {
      this.pieces.get(key)?.cancel();
      discard(this.pieces.get(key)?.model);
      this.pieces.delete(key);
    }
    this.onChange();
  }

  private load(scene: Scene, x: number, z: number, url: string, distance: number): void {
    const old = this.pieces.get(`${x},${z}`);
    if (old?.url === url) return;
    old?.cancel();
    const take = async (response: Response, cancelled: AbortSignal): Promise<void> => {
      const { scene: model } = await new GLTFLoader().parseAsync(await response.arrayBuffer(), "");
      if (cancelled.aborted) return;
      model.position.set(x, 0, z);
      model.traverse((part) => {
        part.receiveShadow = true;
        part.castShadow = part instanceof Mesh && !part.material.transparent;
      });
      discard(piece.model);
      piece.model = model;
      this.group.add(model).updateMatrixWorld();
      this.onChange();
    };
    const piece: Piece = { url, model: old?.model, cancel: enqueue({ scene, url, distance: () => distance, take }) };
    this.pieces.set(`${x},${z}`, piece);
  }
}

/** The graphics card's memory is not collected. */
function discard(model: Object3D | undefined): void {
  model?.removeFromParent().traverse((part) => {
    if (!(part instanceof Mesh)) return;
    part.geometry.dispose();
    part.material.dispose();
  });
}
