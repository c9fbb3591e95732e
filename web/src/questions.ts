// What the page asks about the scene. Each question is asked again when the scene or its own terms change.

import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { address, getJson, type Query, Refusal } from "./api";
import { renew, scene } from "./live";
import type { Catalogue, Explanation, Findings, Found, Location, Quarry, Stats } from "./reports";
import { selection, settings } from "./settings";

export interface Question<T> {
  /** The last one stays until the next has come. */
  answer: ReadonlySignal<T | undefined>;
  refusal: ReadonlySignal<string | undefined>;
  isOpen: ReadonlySignal<boolean>;
}

/** Nothing is asked while there are no `terms`. */
function question<T>(route: string, terms: () => Query | undefined): Question<T> {
  const [answer, refusal, answered] = [signal<T>(), signal<string>(), signal<string>()];
  const url = computed(() => {
    const query = terms();
    return query && scene.value && address(scene.value, route, query);
  });
  effect(() => {
    const [asked, about, stop] = [url.value, scene.peek(), new AbortController()];
    if (!asked || !about || asked === answered.peek()) return undefined;
    const close = (value: T | undefined, why?: string): void =>
      batch(() => {
        [answer.value, refusal.value, answered.value] = [value, why, asked];
      });
    getJson<T>(asked, stop.signal).then(close, (error: unknown) => {
      if (error instanceof Refusal && error.isStale) renew(about);
      else if (error instanceof Refusal) close(undefined, error.message);
    });
    return () => stop.abort();
  });
  return { answer, refusal, isOpen: computed(() => url.value !== undefined && url.value !== answered.value) };
}

export const catalogue = question<Catalogue>("catalogue", () => ({}));

/** How far from a block its explanation looks for candidates. */
export const NEAR = 24;

export const explanation = question<Explanation>("explain", () =>
  settings.panel.value === "explain" && selection.value ? { ...selection.value, near: NEAR } : undefined,
);

/** The square that the statistics are of. It moves in steps, so that a small pan does not count anew. */
export const counted = computed(() => {
  if (settings.panel.value !== "stats") return undefined;
  const step = (value: number): number => Math.round(value / 64) * 64;
  return { x: step(settings.x.value), z: step(settings.z.value), radius: settings.count.value / 2 };
});

export const stats = question<Stats>("stats", () => counted.value);

export const findings = question<Findings>("findings", () => (settings.panel.value === "findings" ? {} : undefined));

/** What the search box looks for, and from where. */
export const sought = signal<Quarry & { x: number; z: number }>();

export const found = question<Found>("find", () => sought.value && { ...sought.value });

export const entryKey = (biome: string, entry: Location): string => biome + entry.pointer;

export function entryTitle(biome: string, entry: Location): string {
  return catalogue.answer.value?.entries.find(({ key }) => key === entryKey(biome, entry))?.title ?? entry.pointer;
}
