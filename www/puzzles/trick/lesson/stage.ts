// The trick as the lesson stages it: no panels, and words that say what is seen but never why.

import { extendPuzzle } from "../../../base/puzzle.ts";
import type { Feature } from "../../../base/switches.ts";
import { trackOfMoves } from "../../../base/track.ts";
import type { Sentence } from "../../../base/view.ts";
import { formatMessage, joinSentences, t } from "../../../locales/words.ts";
import { activityOf, positionOf, snapshotOf, summaryOf } from "../model.ts";
import { trick } from "../puzzle.ts";
import type { TrickState } from "../schema.ts";
import { faultMessage } from "../sentences.ts";
import { opening } from "./film.ts";
import { withMarks } from "./pictures.ts";

/** These features would give an idea away before the pupil finds it, or change a scene's plan. */
export const IDEAS: Feature[] = ["invariant", "steps", "code", "map", "end", "inspector", "task"];
/** A scene that plays a plan also withholds how it ends. */
export const HIDDEN: Feature[] = [...IDEAS, "result"];

export const caption = (text: string): Sentence => ({ lead: "", text });

function sentence(state: TrickState): Sentence {
  if (state.reply || activityOf(state) === "spectator") return trick.view.sentence(state);
  const { moment, possibleCount } = snapshotOf(state);
  const { rounds, verdict } = summaryOf(state);
  // A verdict on the plan would read as one on the pupil's answer.
  if (moment.atFault && verdict?.kind === "wrong")
    return caption(
      joinSentences(t("finger.round", verdict), formatMessage(faultMessage(verdict.fault))),
    );
  if (positionOf(state) === 0) return caption("");
  const { moves = 0, count = 0 } = rounds[moment.rounds - 1] ?? {};
  return caption(
    moment.moves > 0
      ? t("trick.seen.moves", { total: moment.total, count: possibleCount })
      : t("trick.seen.round", { round: moment.rounds, moves, count }),
  );
}

export const staged = extendPuzzle(trick, {
  view: {
    sentence,
    opening,
    ...withMarks(() => ({})),
    components: (state) => ({ ...trick.view.components(state), Options: undefined, panels: [] }),
  },
});

/** The staged trick, with a timeline that ends within round 1 and is counted in moves. */
export const firstMoves = (movesOf: (state: TrickState) => number) =>
  extendPuzzle(staged, {
    timeline: {
      track(state) {
        const track = trick.timeline.track({ ...state, by: "move" });
        const { end, stops, scrubber, counter } = trackOfMoves(track.position, movesOf(state), 0);
        return { ...track, end, stops, scrubber, counter, bands: undefined };
      },
    },
    state: {
      normalizeLink: (state) => ({
        patch: trick.timeline.seek(state, Math.min(positionOf(state), movesOf(state))),
        notes: [],
      }),
    },
  });
