// The pupil marks where the finger can end, move after move, until the marks are a chessboard.

import { ordinals } from "../../../base/codecs.ts";
import type { Command } from "../../../base/command.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import { joinSentences, t } from "../../../locales/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { UndoRow } from "../../../ui/StageControls.tsx";
import type { Spotlight } from "../../../wasm/invariant_lab.js";
import { step } from "../../step.ts";
import { cursorKeys, focus, toggleStroke } from "../controls.ts";
import { positionOf, possibleAt, remainingAt, snapshotAt } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { cursorText } from "../sentences.ts";
import { seek } from "../track.ts";
import { Legend } from "../views/Grid.tsx";
import { lit, moment, withMarks } from "./pictures.ts";
import { caption, firstMoves, IDEAS, staged } from "./stage.ts";

type MarksFields = { marked: number[]; isChecked: boolean };
type MarksState = TrickState & MarksFields;

/** The first move after which the finger can be on half of the pictures. */
function lastMove(state: TrickState) {
  for (let moves = 1; ; moves++) {
    const { possibleCount, remainingCount } = snapshotAt(state, moves);
    if (2 * possibleCount === remainingCount) return moves;
  }
}

const untilFilled = firstMoves(lastMove);

const isDone = (state: TrickState) => positionOf(state) === lastMove(state);

/** Compares the marks with the pictures that the next move can end on. */
function compareMarks(state: MarksState) {
  const moves = positionOf(state) + 1;
  const truth = possibleAt(state, moves);
  return {
    moves,
    stray: state.marked.find((picture) => !truth.includes(picture)),
    missing: truth.filter((picture) => !state.marked.includes(picture)).length,
  };
}

/** Tags each picture with the numbers of moves after which it was rightly marked. */
function tagsOf(state: TrickState) {
  const reached = Array.from({ length: positionOf(state) }, (_, index) =>
    possibleAt(state, index + 1),
  );
  return remainingAt(state, 0).flatMap((picture): [number, string][] => {
    const moves = reached.flatMap((pictures, index) =>
      pictures.includes(picture) ? index + 1 : [],
    );
    return moves.length > 0 ? [[picture, moves.join(", ")]] : [];
  });
}

function setMarked(state: MarksState, pictures: number[], on: boolean) {
  const all = isDone(state) ? [] : remainingAt(state, positionOf(state));
  return { marked: all.filter((at) => (pictures.includes(at) ? on : state.marked.includes(at))) };
}

/** Makes the next move if the marks are right. */
const checkMarks: Command<MarksState> = (state) => {
  if (isDone(state)) return {};
  const { moves, stray, missing } = compareMarks(state);
  return stray === undefined && missing === 0
    ? { patch: seek(state, moves), animate: true }
    : { patch: { isChecked: true } };
};

function Controls({ state }: { state: MarksState }) {
  return (
    <UndoRow>
      <Button
        id="check-marks"
        class={isDone(state) ? undefined : "primary"}
        once
        off={isDone(state)}
        command={checkMarks}
      >
        {t("lesson.check")}
      </Button>
    </UndoRow>
  );
}

function Pointed({ state }: { state: MarksState }) {
  const isMarked = state.marked.includes(state.cursor?.picture ?? 0);
  return (
    <p id="inspector" role="status" class="unseen">
      {joinSentences(cursorText(state), isMarked && t("trick.marks.marked"))}
    </p>
  );
}

const puzzle = extendPuzzle<TrickState, MarksFields>(untilFilled, {
  fields: {
    marked: { kind: "work", initial: [], codec: ordinals, resetBy: ["round", "moves"] },
    isChecked: { kind: "transient", initial: false, resetBy: ["marked", "round", "moves"] },
  },
  state: {
    normalizeLink(state) {
      const { patch } = untilFilled.state.normalizeLink(state);
      return {
        patch: { ...patch, ...setMarked({ ...state, ...patch }, state.marked, true) },
        notes: [],
      };
    },
  },
  input: {
    gestures: () => ({
      ...toggleStroke((state: MarksState) => state.marked, setMarked),
      focus,
    }),
    keys: ({ cursor, marked }) => ({
      ...cursorKeys(""),
      " ": cursor
        ? (state) => ({
            patch: setMarked(state, [cursor.picture], !marked.includes(cursor.picture)),
          })
        : focus(true),
      Enter: checkMarks,
    }),
    cursor: (state) => (isDone(state) ? undefined : "pointer"),
  },
  view: {
    sentence: (state) =>
      caption(positionOf(state) > 0 ? t("trick.marks.so-far", { moves: positionOf(state) }) : ""),
    description: (state) =>
      joinSentences(
        staged.view.description(state),
        state.marked.length > 0 && t("trick.marks.list", { pictures: state.marked.join(", ") }),
      ),
    components: () => ({ Legend, Controls, Result: Pointed }),
  },
});

/** The argument is about the pupil's marks, so it shows their tags and leaves the rings out. */
const tagged = (state: TrickState, spotlight: Spotlight) => ({
  ...lit({ tags: tagsOf(state), ...spotlight }),
  possible: false,
});

export const marks = step("trick.marks", {
  puzzle,
  // From an inner picture, three moves fill a colour.
  keys: { n: "4", start: "6" },
  locked: [...IDEAS, "transport", "chessboard"],
  values: (state: MarksState) => ({ start: state.start, moves: positionOf(state) + 1 }),
  // The marks wait for the rings to arrive in them.
  picture: withMarks<MarksState>(({ state, before = state }) => ({
    ...lit({ tags: tagsOf(before) }),
    marked: before.marked,
    fault: state.isChecked ? compareMarks(state).stray : undefined,
  })),
  question(state) {
    const made = positionOf(state);
    const { start } = state;
    if (isDone(state)) return t("trick.marks.pattern", { moves: made });
    return t(made === 0 ? "trick.marks.question" : "trick.marks.next", { start, moves: made + 1 });
  },
  check(state) {
    if (isDone(state)) return { isRight: true, text: t("trick.marks.right") };
    if (!state.isChecked) return undefined;
    const values = compareMarks(state);
    return values.stray === undefined
      ? { text: t("trick.marks.missing", values) }
      : { isRight: false, text: t("trick.marks.wrong", values) };
  },
  onPaper: {
    question: (state) => t("trick.marks.question", { start: state.start, moves: lastMove(state) }),
    answer: (state) =>
      t("trick.marks.list", { pictures: possibleAt(state, lastMove(state)).join(", ") }),
  },
  plays: lastMove,
  parts: [
    {
      says: "trick.marks.never-both",
      picture: moment([0, 3], (state) => ({
        ...tagged(state, { orange: possibleAt(state, 2) }),
        marked: possibleAt(state, 3),
      })),
    },
    {
      says: "trick.marks.chessboard",
      seconds: 2,
      picture: moment([0, 3], (state, shading) =>
        shading < 1 ? tagged(state, { shading }) : { ...tagged(state, {}), chessboard: true },
      ),
    },
    {
      says: "trick.marks.neighbours",
      picture: moment([0, 0], (state) => ({
        ...lit({ arrows: possibleAt(state, 1).map((to) => [state.start, to]) }),
        chessboard: true,
      })),
    },
  ],
});
