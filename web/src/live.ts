// Follows the server's state, which changes when a file is saved or another world is chosen.

import { batch, computed, effect, signal } from "@preact/signals";
import { encode, getJson, type Query, Refusal, type Rgb, type Scene, type State } from "./api";
import { settings } from "./settings";

export const state = signal<State>();
/** Why there is no news from the server. */
export const trouble = signal<string>();
export const isBuilding = signal(true);
export const showsBefore = signal(false);

/** The scene on show. It stays when the files break. */
export const scene = computed<Scene | undefined>(
  () => (showsBefore.value ? state.value?.before : undefined) ?? state.value?.latest ?? undefined,
);

export const biomeColour = (id: string): Rgb | undefined => scene.value?.biomes.find((it) => it.id === id)?.colour;

export function toggleBefore(): void {
  showsBefore.value = !showsBefore.value && Boolean(state.value?.before);
}

const restarts = signal(0);
const isVisible = signal(!document.hidden);

/** For a scene that the server has dropped, as it does when other tabs have asked for several more. */
export function renew(stale: Scene): void {
  if (stale === scene.peek() && !isBuilding.peek()) restarts.value++;
}

export function followServer(): void {
  // A browser allows few connections to one server, so a hidden tab gives its own up.
  document.addEventListener("visibilitychange", () => {
    isVisible.value = !document.hidden;
  });
  effect(() => {
    const choice = { world: settings.world.value, seed: settings.seed.value, release: settings.release.value };
    const stop = new AbortController();
    restarts.value;
    if (isVisible.value) void follow(choice, stop.signal);
    return () => stop.abort();
  });
}

async function follow(choice: Query, stop: AbortSignal): Promise<void> {
  let known: number | undefined;
  isBuilding.value = true;
  while (!stop.aborted) {
    try {
      const news = await getJson<State>(`api/state?${encode({ ...choice, known })}`, stop);
      known = news.revision;
      accept(news);
    } catch (error) {
      if (stop.aborted) return;
      known = undefined;
      trouble.value = error instanceof Refusal ? error.message : "The command has stopped. Run it again to go on.";
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

function accept(news: State): void {
  // An unchanged scene stays the same object, so that nothing is drawn again.
  const shown = [state.peek()?.latest, state.peek()?.before];
  const same = (scene: Scene | null): Scene | null => shown.find((old) => old && old.id === scene?.id) ?? scene;
  batch(() => {
    if (news.latest?.id !== shown[0]?.id) showsBefore.value = false;
    state.value = { ...news, latest: same(news.latest), before: same(news.before) };
    trouble.value = undefined;
    isBuilding.value = false;
  });
}
