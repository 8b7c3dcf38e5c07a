// The grid trick's side of the puzzle contract.

import { stepsAround } from "../../base/history.ts";
import { isChecking } from "../../base/ladder.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { definePuzzle } from "../../base/puzzle.ts";
import { readKeys } from "../../base/schema.ts";
import { message } from "../../locales/words.ts";
import { gestures, keys } from "./controls.ts";
import { exercises } from "./exercises.ts";
import { beforeVerdict, pickable, roundsToUndo } from "./games.ts";
import { bindings, receive } from "./input.ts";
import { ladder } from "./ladder.ts";
import {
  activityOf,
  modelOf,
  momentAt,
  openModel,
  planText,
  positionOf,
  snapshotOf,
  summaryOf,
  tickAt,
} from "./model.ts";
import { changeView, draw } from "./picture.ts";
import { printing } from "./printing.ts";
import type { TrickState } from "./schema.ts";
import { MODES, ROLES, schema } from "./schema.ts";
import { description, footnote, noPlanMessage, sentence } from "./sentences.ts";
import { seek, track } from "./track.ts";
import { views } from "./views/index.ts";

/** Returns the notes to show if a link's position lies past the end of the plan. */
function pastEndNotes(state: TrickState) {
  const { completed, isAtFault } = summaryOf(state);
  const round = state.round ?? 0;
  const moves = state.moves ?? 0;
  const last = completed + Number(isAtFault);
  if (round > last) return [message("link.past-end", { key: "round", value: round, last })];
  const most = tickAt(state, round, 2 ** 31) - tickAt(state, round);
  return moves > most && round <= completed
    ? [message("link.past-end", { key: "moves", value: moves, last: most })]
    : [];
}

const hasWork = (state: TrickState) =>
  Boolean(state.walk || state.game || state.picked.length || state.plans) ||
  isChecking(ladder, state);

export const trick: Puzzle<TrickState> = definePuzzle({
  name: "trick",
  shape: "square",
  modes: MODES,
  state: {
    schema,
    activity: activityOf,
    activities: [
      { mode: "watch" },
      ...ROLES.map((role) => ({ mode: "play", role }) as const),
      { mode: "check" },
    ],
    hasWork,
    validate: openModel,
    beforeVerdict,
    closeEditor: ({ isEditing }) => (isEditing ? { isEditing: false } : undefined),

    normalizeLink(state) {
      if (state.mode === "learn") return { patch: { round: null, moves: null }, notes: [] };
      const { noPlan, size } = summaryOf(state);
      const picked =
        activityOf(state) === "magician" ? pickable(state, state.picked) : state.picked;
      return {
        patch: { n: size, picked, ...seek(state, positionOf(state)) },
        notes: [...(noPlan ? [noPlanMessage(noPlan)] : []), ...pastEndNotes(state)],
      };
    },

    historyFromLink(state) {
      if (activityOf(state) === "magician") return { earlier: roundsToUndo(state), later: [] };
      if (activityOf(state) !== "spectator") return { earlier: [], later: [] };
      // A step ends where the finger is to move, never between a round's moves and its removal.
      return stepsAround(track(state), (tick) =>
        modelOf(state).tickAfter(momentAt(state, tick).total) === tick ? seek(state, tick) : [],
      );
    },

    trim(state) {
      if (activityOf(state) !== "spectator") return {};
      const walk = state.walk.slice(0, snapshotOf(state).moment.total);
      return { walk, ...seek({ ...state, walk }, positionOf(state)) };
    },
  },

  timeline: { track, seek },

  input: {
    bindings,
    keys,
    gestures,
    receive,
    help: [
      ["Shift+←↑→↓", "keys.inspect"],
      ["Enter", "keys.end"],
      ["← ↑ → ↓", "keys.finger"],
      ["W", "keys.wander"],
      ["Space Enter H", "keys.magician"],
      ["Space Enter", "keys.grid"],
    ],
  },

  view: { draw, sentence, description, components: views },

  exports: {
    footnote,
    printing,
    exercises,

    replay(state, { surface }) {
      const { finger } = snapshotOf(state);
      return { isEditing: false, ...(finger && changeView(state, surface, { show: finger })) };
    },

    files(state) {
      const plan = state.mode === "check" ? (state.draft ?? state.plan) : planText(state);
      return plan?.trim()
        ? [{ name: `plan-${state.n}.txt`, text: () => `${plan.trimEnd()}\n` }]
        : [];
    },

    sample() {
      const keys = { n: "3", strategy: "fewest" };
      return { keys, input: keys.n, output: planText(readKeys(trick, keys)) };
    },
  },
});
