// The trick as the lesson stages it: no panels, and words that say what is seen but never why.

import { prose, say, t } from "../../../locales/words.js";
import { activityOf, positionOf, snapshotOf, summaryOf } from "../model.js";
import { trick } from "../puzzle.js";
import { faultMessage } from "../sentences.js";

/** @import { Puzzle, Sentence } from "../../../base/puzzle.js" */
/** @import { Scene } from "../../../base/lessons/scene.js" */
/** @import { TrickState } from "../schema.js" */

/** @typedef {Scene<TrickState>} TrickScene */

/** What would tell an idea before it is found, or change a scene's plan. */
export const IDEAS = ["invariant", "steps", "code", "map", "end", "inspector", "task"];
/** A scene that plays a plan also withholds how it ends. */
export const HIDDEN = [...IDEAS, "result"];

/** @param {string} text @returns {Sentence} */
export const caption = (text) => ({ lead: "", text });

/** @param {TrickState} state @returns {Sentence} */
function sentence(state) {
  if (state.reply || activityOf(state) === "spectator") return trick.sentence(state);
  const [{ moment, possible }, { rounds, verdict }] = [snapshotOf(state), summaryOf(state)];
  // A verdict on the plan would read as one on the learner's answer.
  if (moment.atFault && verdict?.kind === "wrong")
    return caption(prose(t("finger.round", verdict), say(faultMessage(verdict.fault))));
  if (positionOf(state) === 0) return caption("");
  return caption(
    moment.moves > 0
      ? t("trick.seen.moves", { total: moment.total, count: possible.count })
      : t("trick.seen.round", { round: moment.rounds, ...rounds[moment.rounds - 1] }),
  );
}

/** @type {Puzzle<TrickState>} */
export const staged = {
  ...trick,
  sentence,
  views: (state) => ({ ...trick.views(state), Options: undefined, panels: {} }),
};

/**
 * The part of a variation that ends its timeline within round 1, and counts it in moves.
 * @param {(state: TrickState) => number} movesOf
 * @returns {Pick<Puzzle<TrickState>, "track" | "arrive">}
 */
export const firstMoves = (movesOf) => ({
  track(state) {
    const [track, end] = [trick.track({ ...state, by: "move" }), movesOf(state)];
    const stops = { ...track.stops, count: end };
    return {
      ...track,
      ...{ end, stops, scrubber: stops, bands: undefined },
      counter: { unit: "move", value: track.position, total: end, position: stops.position },
    };
  },
  arrive: (state) => ({
    patch: trick.seek(state, Math.min(positionOf(state), movesOf(state))),
    notes: [],
  }),
});

/** A scene's motion: the right answer plays it, and a remote steps through it. @param {(state: TrickState) => number} until @returns {Pick<TrickScene, "until" | "demonstrate">} */
export const motion = (until) => ({ until, demonstrate: (state) => ({ plays: until(state) }) });

/**
 * A question with one right answer.
 * @param {(state: TrickState) => string | number | undefined} truthOf
 * @param {(state: TrickState) => string} answer
 * @param {(state: TrickState, given: string) => string} nudge the reply to any other
 * @returns {Pick<TrickScene, "check" | "answer">}
 */
export const quiz = (truthOf, answer, nudge) => ({
  answer,
  check(state, given) {
    if (given === null) return undefined;
    const isRight = given === String(truthOf(state));
    return { isRight, text: isRight ? answer(state) : nudge(state, given) };
  },
});
