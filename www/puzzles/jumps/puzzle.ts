// Assembles the parts of Jumps into the `Puzzle` that the rest of the page uses.

import { stepsAround } from "../../base/history.ts";
import { isChecking } from "../../base/ladder.ts";
import type { Puzzle } from "../../base/puzzle.ts";
import { definePuzzle } from "../../base/puzzle.ts";
import { readKeys } from "../../base/schema.ts";
import { message } from "../../locales/words.ts";
import { gestures, keys } from "./controls.ts";
import { exercises } from "./exercises.ts";
import { bindings, parsingNotes, receive } from "./input.ts";
import { ladder } from "./ladder.ts";
import { isEditing, modelOf, positionOf, summaryOf, textOf } from "./model.ts";
import { draw, updateCamera } from "./picture.ts";
import { printing } from "./printing.ts";
import type { JumpsState } from "./schema.ts";
import { MODES, schema } from "./schema.ts";
import { description, footnote, sentence } from "./sentences.ts";
import { seek, track } from "./track.ts";
import { views } from "./views/index.ts";

export const jumps: Puzzle<JumpsState> = definePuzzle({
  name: "jumps",
  shape: "wide",
  modes: MODES,
  state: {
    schema,
    validate: modelOf,
    closeEditor: (state) =>
      isEditing(state) ? { tool: "jump", move: null, square: null, camera: null } : undefined,
    hasWork: (state) => state.game !== "" || state.claim || isChecking(ladder, state),

    normalizeLink(state) {
      const { notes, moves: last } = summaryOf(state);
      const remarks = parsingNotes(notes);
      if (state.move === null) return { notes: remarks };
      const isPast = state.move > last && (state.mode === "watch" || state.mode === "play");
      if (isPast) remarks.push(message("link.past-end", { key: "move", value: state.move, last }));
      return { patch: { move: seek(state, positionOf(state)).move }, notes: remarks };
    },

    historyFromLink(state) {
      if (state.mode !== "play") return { earlier: [], later: [] };
      const { earlier, later } = stepsAround(track(state), (position) => seek(state, position));
      const unclaimed = earlier.map((patch) => ({ ...patch, claim: false }));
      if (state.claim && summaryOf(state).impossible) unclaimed.push({ claim: false });
      return { earlier: unclaimed, later };
    },

    trim: (state) =>
      state.mode === "play" && state.move !== null
        ? { game: modelOf(state).trim(positionOf(state)), move: null }
        : {},
  },

  timeline: { track, seek },

  input: {
    bindings,
    keys,
    gestures,
    receive,
    cursor: ({ isOverCoin }) => (isOverCoin ? "grab" : undefined),
    help: [
      ["Shift+← Shift+→", "keys.pan"],
      ["F", "keys.follow"],
      ["← →", "keys.square"],
      ["1 2 3", "keys.jump"],
      ["↑ ↓", "keys.edit"],
      ["H", "keys.hint"],
    ],
  },

  view: { draw, updateCamera, sentence, description, components: views },

  exports: {
    footnote,
    printing,
    exercises: (seed) => exercises(jumps, seed),

    replay: ({ mode }) => (mode === "play" ? { square: null, tool: "jump", follow: true } : {}),

    files(state) {
      const input = { name: "SKO.IN", text: () => textOf(state, "input") };
      if (state.mode === "check") {
        const own = state.draft ?? state.answer;
        return own ? [input, { name: "SKO.OUT", text: () => `${own.trimEnd()}\n` }] : [input];
      }
      const output = { name: "SKO.OUT", text: () => `${textOf(state, "answer")}\n` };
      const goal = { name: "goal.txt", text: () => textOf(state, "goal-input") };
      return state.goal === null ? [input, output] : [input, output, goal];
    },

    sample() {
      const example = readKeys(jumps, {});
      return { keys: {}, input: textOf(example, "input"), output: textOf(example, "answer") };
    },
  },
});
