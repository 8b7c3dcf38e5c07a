// The plan with the fewest rounds, and the slow finger that no shorter plan can catch.

import { extendPuzzle } from "../../../base/puzzle.ts";
import { t } from "../../../locales/words.ts";
import { step } from "../../step.ts";
import { lastPicture, momentAt, openModel, snapshotOf, summaryOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { distancesFrom, lit, moment, route, withMarks } from "./pictures.ts";
import { caption, HIDDEN, staged } from "./stage.ts";

const MIDDLE = { n: "5", strategy: "fewest" };

function rings(state: TrickState) {
  const { model, summary } = openModel(state);
  const last = lastPicture(state);
  const diagonal = Math.max(...model.lengths());
  return { last, fewest: summary.completed, diagonal, corner: model.distance(state.start, last) };
}

/** A blue ring on the chessboard marks the picture that the plan aims at. */
const aim = (state: TrickState) => ({ marked: [lastPicture(state)], chessboard: true });

const withDistances = (distance: number) => (state: TrickState) => ({
  ...distancesFrom(state, lastPicture(state), distance),
  chessboard: true,
});

export const fewest = step("trick.fewest", {
  puzzle: staged,
  keys: MIDDLE,
  locked: HIDDEN,
  lockedUntilSolved: ["total"],
  values: rings,
  picture: withMarks(({ state }) => aim(state)),
  truth: (state) => rings(state).fewest,
  wrong: (state, given) => `trick.fewest.${+given > rings(state).fewest ? "high" : "low"}`,
  plays: (state) => summaryOf(state).end,
  parts: [
    { says: "trick.fewest.distance", picture: moment([0, 0], withDistances(4)) },
    { says: "trick.fewest.one-colour", seconds: 5, picture: moment([1, 7], withDistances(3)) },
    { says: "trick.fewest.count", seconds: 8, picture: moment([4, 0], withDistances(0)) },
  ],
});

/** Measures how far the pacing finger is from the last picture after each round. */
function chase(state: TrickState) {
  const { model, summary } = openModel(state);
  const { last, fewest } = rings(state);
  const stops = summary.rounds.map(({ end }) => model.fingerAfter(momentAt(state, end).total));
  const distances = stops.map((picture) => model.distance(picture, last));
  const gains = distances.slice(1).map((distance, index) => (distances[index] ?? 0) - distance);
  const [first, lead] = [stops[0], distances[0]];
  return { last, fewest, stops, distances, first, lead, gain: Math.max(...gains) };
}

/** Shows the two pictures that the finger paces between in round 2. */
function withPacing(state: TrickState) {
  const [from = 0, to = 0] = chase(state).stops;
  return {
    ...aim(state),
    ...lit({ arrows: route(from, to, from) }),
  };
}

export const pacing = step("trick.pacing", {
  puzzle: extendPuzzle<TrickState, { isPacing: boolean }>(staged, {
    fields: { isPacing: { kind: "setting", initial: true } },
    view: {
      sentence(state) {
        const { rounds, moves } = snapshotOf(state).moment;
        const { last, distances } = chase(state);
        const round = rounds + Number(moves === summaryOf(state).rounds[rounds]?.moves);
        const distance = distances[round - 1] ?? 0;
        const isBetweenRounds = round > 0 && (moves === 0 || round > rounds);
        return caption(isBetweenRounds ? t("trick.pacing.seen", { round, distance, last }) : "");
      },
    },
  }),
  keys: { ...MIDDLE, fingers: "1" },
  locked: [...HIDDEN, "possible", "total"],
  values: chase,
  picture: withMarks(({ state }) => aim(state)),
  truth: (state) => chase(state).gain,
  wrong: () => "trick.pacing.wrong",
  plays: (state) => summaryOf(state).end,
  parts: [
    { says: "trick.pacing.lead", seconds: 3, picture: moment([1, 0], aim) },
    { says: "trick.pacing.paces", seconds: 3, picture: moment([1, 7], withPacing) },
    { says: "trick.pacing.slowly", seconds: 7, picture: moment([4, 0], aim) },
    {
      says: "trick.pacing.shortest",
      picture: moment([4, 0], (state) => lit({ arrows: route(...chase(state).stops) })),
    },
  ],
});
