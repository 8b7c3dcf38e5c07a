// Opens a very long text in slices, so that the page keeps responding.
//
// Actions are pure, so one can be rehearsed any number of times. Each rehearsal is cut short at its
// second slow step, and the next one finds the first step's result in a cache. Once a rehearsal
// meets no slow step, the real action has none left.

/** A text of fewer characters than this opens within a few frames. */
const LONG_TEXT = 1_000_000;
/** If an action needs more models than their cache holds, every rehearsal meets a slow step. */
const MOST_SLICES = 16;
const CUT_SHORT = new Error("the rehearsal was cut short");

let stepsAllowed = Number.POSITIVE_INFINITY;
/** The results of slow steps. They are large, so they are kept only while a text is opening. */
let results: { name: string; text: string; value: unknown }[] | undefined;

/** Announces work whose cost grows with `text`, and whose result the caller caches. */
export function beginSlowStep(text: string | null) {
  if (text && text.length >= LONG_TEXT && stepsAllowed-- <= 0) throw CUT_SHORT;
}

/** Does work whose result depends on `name` and `text` alone, and keeps it for the next slices. */
export function slowStep<T>(name: string, text: string | null, compute: () => T) {
  if (!text || text.length < LONG_TEXT) return compute();
  const kept = results?.find((result) => result.name === name && result.text === text);
  if (kept) return kept.value as T;
  beginSlowStep(text);
  const value = compute();
  results?.push({ name, text, value });
  return value;
}

/** Yields before each slice. If `rehearse` has no slow step, it calls `finish` without yielding. */
export function* slices(rehearse: () => unknown, finish: () => void) {
  try {
    for (let slice = 0; slice < MOST_SLICES; slice++) {
      results ??= [];
      // The first rehearsal takes no slow step, so that progress is on screen before any.
      const allowance = Math.min(slice, 1);
      stepsAllowed = allowance;
      try {
        rehearse();
        if (stepsAllowed === allowance) break;
      } catch (error) {
        if (error !== CUT_SHORT) throw error;
      } finally {
        stepsAllowed = Number.POSITIVE_INFINITY;
      }
      yield;
    }
    finish();
  } finally {
    results = undefined;
  }
}
