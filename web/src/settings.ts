// All that the user has chosen. It is kept in the address, so that a reload or a link shows the same.

import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { type Column, encode, HEIGHT, type Position } from "./api";

interface Setting<T> extends Signal<T> {
  initial: T;
  /** Takes a value from the address, or the initial one if that makes no sense. */
  read(text: string | null): void;
}

function setting<T>(initial: T, parse: (text: string) => T | undefined): Setting<T> {
  const value = signal(initial);
  const read = (text: string | null): void => {
    value.value = (text === null ? undefined : parse(text)) ?? initial;
  };
  return Object.assign(value, { initial, read });
}

const text = (): Setting<string> => setting("", (text) => text);

const oneOf = <const T extends string | number>(initial: T, ...others: T[]): Setting<T> =>
  setting(initial, (text) => others.find((other) => String(other) === text));

const whole = (initial: number, low: number, high: number): Setting<number> =>
  setting(initial, (text) => (/^-?\d+$/.test(text) ? Math.min(Math.max(Number(text), low), high) : undefined));

export const ZOOMS = { min: -6, max: 5 };
export const FARTHEST = 2_100_000_000;

export const settings = {
  world: text(),
  seed: text(),
  release: text(),
  view: oneOf("map", "3d", "section"),
  x: whole(0, -FARTHEST, FARTHEST),
  z: whole(0, -FARTHEST, FARTHEST),
  zoom: whole(1, ZOOMS.min, ZOOMS.max),
  layer: oneOf("blocks", "biomes", "heights", "density"),
  /** The density that the layer shows, and the height at which the map cuts it. */
  node: text(),
  y: whole(100, 0, HEIGHT - 1),
  /** The `Props` entries whose candidates are shown: none, `all`, or one's key. */
  props: text(),
  graph: text(),
  along: oneOf("x", "z"),
  /** The highest y that the 3D view shows. */
  cut: whole(HEIGHT - 1, 0, HEIGHT - 1),
  /** The width of the 3D view, in blocks. */
  width: oneOf(192, 64, 320),
  panel: oneOf("explain", "stats", "findings", "none"),
  /** The side of the square that the statistics are of. */
  count: oneOf(256, 128, 512),
  /** The block that is explained: `x,y,z`, or `x,z` for the top of a column. */
  at: setting("", (text) => (/^(-?\d{1,10},){1,2}-?\d{1,10}$/.test(text) ? text : undefined)),
};

export const VIEW_NAMES: [typeof settings.view.value, string][] = [
  ["map", "Map"],
  ["3d", "3D"],
  ["section", "Section"],
];

export const selection = computed(() => {
  const [x, second, third] = settings.at.value.split(",").map(Number);
  if (x === undefined || second === undefined) return undefined;
  return third === undefined ? { x, z: second } : { x, y: second, z: third };
});

export function select(block: Position | Column): void {
  batch(() => {
    settings.at.value = block.join();
    settings.panel.value = "explain";
  });
}

export function goTo(x: number, z: number): void {
  batch(() => {
    settings.x.value = Math.round(x);
    settings.z.value = Math.round(z);
  });
}

/** Goes to a block, and explains it. */
export function visit(block: Position | Column): void {
  batch(() => {
    goTo(block[0], block[2] ?? block[1]);
    select(block);
  });
}

let lastPanel = settings.panel.initial;

export function togglePanel(): void {
  const shown = settings.panel.value;
  settings.panel.value = shown === "none" ? lastPanel : "none";
  if (shown !== "none") lastPanel = shown;
}

export function keepInAddress(): void {
  const read = (): void => {
    const given = new URLSearchParams(location.hash.slice(1));
    batch(() => {
      for (const [key, setting] of Object.entries(settings)) setting.read(given.get(key));
    });
  };
  read();
  addEventListener("hashchange", read);
  effect(() => {
    const changed = Object.entries(settings).filter(([, setting]) => setting.value !== setting.initial);
    const hash = encode(Object.fromEntries(changed.map(([key, setting]) => [key, setting.value])));
    // Browsers limit how often the address may change, and a slider changes it all the time.
    const timer = setTimeout(() => history.replaceState(null, "", `#${hash.replaceAll("%2C", ",")}`), 150);
    return () => clearTimeout(timer);
  });
}
