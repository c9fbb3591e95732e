// Fetches the pieces of a picture a few at a time, the nearest to the middle first.

import { signal } from "@preact/signals";
import { get, Refusal, type Scene } from "./api";
import { renew } from "./live";

/** A browser opens six connections. One waits for news, and one is left for a click. */
const AT_ONCE = 4;

export interface Job {
  scene: Scene;
  url: string;
  /** It is asked anew for each turn, since the camera moves. */
  distance(): number;
  take(response: Response, cancelled: AbortSignal): Promise<void>;
}

/** How many jobs wait or run. */
export const unfinished = signal(0);
/** Why a job got no answer, for as long as that job is wanted. */
export const refusal = signal<{ job: Job; message: string }>();

const waiting = new Map<Job, AbortSignal>();
let running = 0;

/** Gives a function that drops the job, here and on the server. */
export function enqueue(job: Job): () => void {
  const cancel = new AbortController();
  waiting.set(job, cancel.signal);
  // By then all of a screen's jobs are known.
  queueMicrotask(advance);
  return () => {
    waiting.delete(job);
    cancel.abort();
    if (refusal.peek()?.job === job) refusal.value = undefined;
    queueMicrotask(advance);
  };
}

function advance(): void {
  while (running < AT_ONCE && waiting.size > 0) {
    const [job, cancelled] = [...waiting].reduce((best, next) =>
      next[0].distance() < best[0].distance() ? next : best,
    );
    waiting.delete(job);
    running++;
    void run(job, cancelled);
  }
  unfinished.value = waiting.size + running;
}

async function run(job: Job, cancelled: AbortSignal): Promise<void> {
  try {
    await job.take(await get(job.url, cancelled), cancelled);
  } catch (error) {
    if (error instanceof Refusal && error.isStale) renew(job.scene);
    else if (!cancelled.aborted) refusal.value = { job, message: error instanceof Error ? error.message : "" };
  }
  running--;
  advance();
}
