// What a flat view tells the rest of the page about what is in sight.

import { signal } from "@preact/signals";
import type { Range, Scale } from "./field";

export type Legend =
  | { kind: "scale"; scale: Scale; range: Range }
  /** For each of the scene's biomes, its share of the tiles in sight. */
  | { kind: "biomes"; shares: number[] };

export const legend = signal<Legend>();

/** The block under the pointer, and what the layer has there. */
export const readout = signal("");

/** A kind of mark, and how many of it are in sight. */
export interface Key {
  title: string;
  colour: string;
  count: number;
}

export const candidateKeys = signal<Key[]>();
export const graphKeys = signal<Key[]>();
