// The server's answers to questions. They have the shapes that the commands of the same names print as JSON.

import type { Position } from "./api";

/** A place in an author's files. */
export interface Location {
  type: string;
  file: string;
  path: string;
  pointer: string;
  line: number;
  column: number;
  label: string | null;
}

/** Why a candidate was lost. */
export interface Reason {
  step: string;
  kind: string;
  cause: string;
  help: string | null;
  node: Location;
}

/** A row of a tree: those that follow with a greater depth lie inside it. */
export interface Nested {
  depth: number;
  node: Location;
}

export interface NodeValue extends Nested {
  value: number | null;
  read_at: Position | null;
  is_repeat: boolean;
}

export interface ProviderResult extends Nested {
  value: number | null;
  result: string | null;
}

export interface Tried {
  position: Position;
  distance: number;
  prop: Location | null;
  lost: Reason | null;
  place: Position | null;
  prefabs: string[];
  blocks_written: number;
  blocks_masked: number;
}

export interface NearbyEntry {
  biome: string;
  entry: Location;
  runtime: number;
  candidates: number;
  placed: number;
  nearest: Tried[];
  /** If none is placed, one that gets to a later step than the nearest. */
  furthest: Tried | null;
}

export interface Explanation {
  at: Position;
  block: string;
  fluid: string | null;
  environment: string;
  tint: string;
  biome: { id: string; name: string; node: Location; map_nodes: NodeValue[]; edge_distance: number | null };
  terrain: {
    density: number | null;
    is_solid: boolean;
    ground: number | null;
    blend: { biome: string; weight: number; density: number | null; nodes: NodeValue[] }[];
  };
  material: { block: string; fluid: string | null; providers: ProviderResult[] };
  writes: { content: string; is_masked: boolean; prop: Location; prefab: string | null; runtime: number }[];
  entries: NearbyEntry[];
}

export interface BlockCount {
  name: string;
  count: number;
  min_y: number;
  max_y: number;
  by_height: number[];
}

export interface Funnel extends Location {
  biome: string;
  runtime: number;
  candidates: number;
  in_biome: number;
  assigned: number;
  scanned: number;
  placed: number;
  blocks_written: number;
  blocks_masked: number;
  losses: (Reason & { count: number; example: Position })[];
}

export interface Stats {
  biomes: { id: string; share: number }[];
  heights: { min: number; median: number; max: number; by_height: number[] } | null;
  caves: { blocks: number; share: number };
  blocks: BlockCount[];
  fluids: BlockCount[];
  prefabs: { name: string; count: number }[];
  entries: Funnel[];
}

export interface Finding {
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
  effect: string | null;
  help: string | null;
  location: Location | null;
}

export interface Findings {
  /** Of them all, which may be more than are listed. */
  count: number;
  findings: Finding[];
}

export interface Quarry {
  kind: "biome" | "prefab" | "block";
  name: string;
}

export interface Found {
  /** How far the search went. */
  radius: number;
  places: { x: number; y: number; z: number; distance: number; name: string }[];
}

/** What the pickers offer. */
export interface Catalogue {
  entries: { key: string; biome: string; title: string }[];
  densities: { key: string; title: string }[];
  graphs: { key: string; title: string }[];
  quarries: Quarry[];
}
