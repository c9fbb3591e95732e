// Asking the server. Its side is in crates/worldloom-cli/src/view.

export type Rgb = [red: number, green: number, blue: number];
export type Position = [x: number, y: number, z: number];
export type Column = [x: number, z: number];

/** The height of the world, in blocks. */
export const HEIGHT = 320;

/** One build of one world. */
export interface Scene {
  id: number;
  world: string;
  seed: string;
  release: number;
  releaseReason: string | null;
  /** How far its blocks can be trusted to be the game's. */
  grade: { level: "exact" | "modelled" | "approximate"; text: string };
  biomes: { id: string; name: string; colour: Rgb }[];
}

export interface State {
  revision: number;
  worlds: string[];
  releases: number[];
  /** Why the files as they are now give no scene, as the terminal would show it. */
  errors: string[];
  latest: Scene | null;
  before: Scene | null;
}

export type Query = Record<string, string | number | boolean | undefined>;

/** The server's reason for not answering. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }

  get isStale(): boolean {
    return this.status === 410;
  }
}

/** Leaves out what is empty. */
export function encode(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
}

export function address(scene: Scene, route: string, query: Query = {}): string {
  return `api/${scene.id}/${route}?${encode(query)}`;
}

export async function get(url: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

export async function getJson<T>(url: string, signal: AbortSignal): Promise<T> {
  return (await get(url, signal)).json();
}
