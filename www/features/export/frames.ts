// What an export shows, with its words. It is drawn from copies of the state, so the page stays as it is.

import { initialStateOf } from "../../base/lessons/progress.ts";
import { SPEEDS, withoutTransient } from "../../base/schema.ts";
import { joinSentences } from "../../locales/words.ts";
import { execute } from "../../store/actions.ts";
import { seek, trackOf } from "../../store/player.ts";
import type { State } from "../../store/state.ts";
import { onStage, stageOf } from "../../store/state.ts";
import { reduce } from "../../store/store.ts";

/** The stage `fraction` of the way from `before` to `state`. */
export type Shot = { state: State; before?: State; fraction?: number };

export const LONGEST_GIF_SECONDS = 30;
const FRAME_MS = 50;
const FRAMES_PER_STEP = 12;
const REST_MS = 550;
const FIRST_MS = 900;
const LAST_MS = 2000;
const MOST_STILLS = 200;

/**
 * Paints a shot, or else gives its SVG.
 * @param pixel in the paper's units
 */
export function drawShot(
  { state, before, fraction }: Shot,
  pixel = 1,
  context?: CanvasRenderingContext2D,
) {
  const { puzzle, now } = onStage(state);
  const surface = { ...stageOf(state).surface, pixel };
  return puzzle.view.draw(
    { state: now, before: before && onStage(before).now, fraction, surface },
    context,
  );
}

/** The words under a picture. A lesson has only its question, which gives nothing away. */
export function captionOf(state: State) {
  const { puzzle, now, scene } = onStage(state);
  const question = scene?.question(now);
  if (question) return question;
  const { lead, text } = puzzle.view.sentence(now);
  return [joinSentences(lead, text), puzzle.exports.footnote(now)].filter(Boolean).join("\n");
}

/** A picture's file name, without its extension. */
export function nameOf(state: State) {
  const [{ puzzle, scene }, { counter, end }] = [onStage(state), trackOf(state)];
  if (scene) return `${puzzle.name}-lesson`;
  return end > 0 ? `${puzzle.name}-${counter.unit}-${counter.value}` : puzzle.name;
}

/** The positions that a GIF runs between, if any. Of a lesson it shows only what has been seen. */
export function spanOf(state: State) {
  const [{ puzzle, scene }, { position, end }] = [onStage(state), trackOf(state)];
  const span = scene
    ? { first: puzzle.timeline.track(initialStateOf(scene)).position, last: position }
    : { first: position < end ? position : 0, last: end };
  return span.first < span.last ? span : undefined;
}

/** The state at a position, with nobody at the controls. */
function replayedTo(state: State, position: number, isFastForwarding = false) {
  const { puzzle } = onStage(state);
  const unattended = execute((now, stage) => ({
    patch: {
      ...withoutTransient(puzzle, now),
      ...puzzle.exports.replay(now, stage),
      speed: isFastForwarding ? Math.max(...SPEEDS) : 1,
    },
  }));
  return reduce(state, (from) => ({
    ...unattended(seek(position)(from)),
    playing: isFastForwarding ? { until: position } : null,
  }));
}

/**
 * A GIF's frames: every step in motion if they are few, or else stills at even intervals.
 * @returns `delay` is in milliseconds
 */
export function filmOf(state: State): (Shot & { delay: number })[] {
  const [{ stops, scrubber }, { first = 0, last = 0 } = {}] = [trackOf(state), spanOf(state)];
  /** The last step may end between two stops. */
  const stepsBy = (scale: typeof stops) =>
    scale.at(last) - scale.at(first) + Number(scale.position(scale.at(last)) < last);
  const budget = 1000 * LONGEST_GIF_SECONDS - FIRST_MS - LAST_MS;
  const isAnimated = stepsBy(stops) * (FRAMES_PER_STEP * FRAME_MS + REST_MS) <= budget;
  const scale = isAnimated ? stops : scrubber;
  const steps = stepsBy(scale);
  const count = Math.min(steps, MOST_STILLS);
  // A GIF counts time in hundredths of a second.
  const rest = Math.min(REST_MS, 10 * Math.floor(budget / count / 10));

  let before = replayedTo(state, first, steps > count);
  const film: ReturnType<typeof filmOf> = [{ state: before, delay: FIRST_MS }];
  for (let index = 1; index <= count; index++) {
    const stop = scale.at(first) + Math.round((index * steps) / count);
    const next = replayedTo(before, index === count ? last : scale.position(stop), steps > count);
    for (let frame = 1; isAnimated && frame <= FRAMES_PER_STEP; frame++)
      film.push({ state: next, before, fraction: frame / (FRAMES_PER_STEP + 1), delay: FRAME_MS });
    film.push({ state: next, delay: index === count ? LAST_MS : rest });
    before = next;
  }
  return film;
}
