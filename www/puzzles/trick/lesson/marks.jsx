// The learner marks where the finger can end, move after move, until the marks are a chessboard.

import { ordinals } from "../../../base/codecs.js";
import { prose, t } from "../../../locales/words.js";
import { Button } from "../../../ui/Button.jsx";
import { usePage } from "../../../ui/context.js";
import { UndoButtons } from "../../../ui/StageControls.jsx";
import { cursorKeys, focus, stroke } from "../controls.js";
import { positionOf, snapshotAt, snapshotOf } from "../model.js";
import { draw } from "../picture.js";
import { cursorText } from "../sentences.js";
import { seek } from "../track.js";
import { Legend } from "../views/Grid.jsx";
import { caption, firstMoves, IDEAS, staged } from "./stage.js";

/** @import { Command, Puzzle } from "../../../base/puzzle.js" */
/** @import { TrickState } from "../schema.js" */

/** @typedef {TrickState & { marked: number[], isChecked: boolean }} MarksState */

/** The first move after which the finger can be on half of the pictures. @param {TrickState} state */
function lastMove(state) {
  for (let moves = 1; ; moves++) {
    const { possible, remaining } = snapshotAt(state, moves);
    if (2 * possible.count === remaining.count) return moves;
  }
}

const timeline = firstMoves(lastMove);

/** @param {TrickState} state */
const isDone = (state) => positionOf(state) === lastMove(state);

/** How the marks compare with where the next move can end. @param {MarksState} state */
function compared(state) {
  const moves = positionOf(state) + 1;
  const truth = snapshotAt(state, moves).possible.first;
  return {
    moves,
    stray: state.marked.find((picture) => !truth.includes(picture)),
    missing: truth.filter((picture) => !state.marked.includes(picture)).length,
  };
}

/** @param {MarksState} state @param {number[]} pictures @param {boolean} on */
function marking(state, pictures, on) {
  const all = isDone(state) ? [] : snapshotOf(state).remaining.first;
  return { marked: all.filter((at) => (pictures.includes(at) ? on : state.marked.includes(at))) };
}

/** Right marks make the move. @type {Command<MarksState>} */
function checkMarks(state) {
  if (isDone(state)) return {};
  const { moves, stray, missing } = compared(state);
  return stray === undefined && missing === 0
    ? { patch: seek(state, moves), glides: true }
    : { patch: { isChecked: true } };
}

/** @param {{ state: MarksState }} props */
function Controls({ state }) {
  const { send } = usePage();
  return (
    <div class="game">
      <UndoButtons />
      <Button
        id="check-marks"
        class={isDone(state) ? undefined : "primary"}
        once
        off={isDone(state)}
        onPress={() => send(checkMarks)}
      >
        {t("lesson.check")}
      </Button>
    </div>
  );
}

/** @param {{ state: MarksState }} props */
function Pointed({ state }) {
  const isMarked = state.marked.includes(state.cursor?.picture ?? 0);
  return (
    <p id="inspector" role="status" class="unseen">
      {prose(cursorText(state), isMarked && t("trick.marks.marked"))}
    </p>
  );
}

/** @type {Puzzle<MarksState>} */
const puzzle = {
  // The trick's own parts pass the added fields by.
  .../** @type {Puzzle} */ (staged),
  schema: {
    ...staged.schema,
    marked: { kind: "work", initial: [], codec: ordinals, resetBy: ["round", "moves"] },
    isChecked: { kind: "passing", initial: false, resetBy: ["marked", "round", "moves"] },
  },
  track: timeline.track,
  arrive(state) {
    const { patch } = timeline.arrive(state);
    return {
      patch: { ...patch, ...marking({ ...state, ...patch }, state.marked, true) },
      notes: [],
    };
  },
  gestures: () => ({
    ...stroke((/** @type {MarksState} */ { marked }, first) => !marked.includes(first), marking),
    focus,
  }),
  keys: ({ cursor, marked }) => ({
    ...cursorKeys(""),
    " ": cursor
      ? (state) => ({ patch: marking(state, [cursor.picture], !marked.includes(cursor.picture)) })
      : focus(true),
    Enter: checkMarks,
  }),
  cursor: (state) => (isDone(state) ? undefined : "pointer"),
  draw(frame, context) {
    // The marks wait for the rings to slide into them.
    const { state, before = state } = frame;
    const fault = state.isChecked ? compared(state).stray : undefined;
    return draw(frame, context, { marked: before.marked, fault });
  },
  sentence: (state) =>
    caption(positionOf(state) > 0 ? t("trick.marks.so-far", { moves: positionOf(state) }) : ""),
  description: (state) =>
    prose(
      staged.description(state),
      state.marked.length > 0 && t("trick.marks.list", { pictures: state.marked.join(", ") }),
    ),
  views: () => ({ Legend, Controls, Result: Pointed }),
};

/** @type {import("../../../base/lessons/scene.js").Scene<MarksState>} */
export const marks = {
  name: "marks",
  puzzle,
  // From an inner picture, three moves fill a colour.
  keys: { n: "4", start: "6", show: "chessboard" },
  isFixed: true,
  hidden: [...IDEAS, "transport"],
  secrets: ["chessboard"],
  title: () => t("trick.marks.title"),
  question(state) {
    const [made, { start }] = [positionOf(state), state];
    if (isDone(state)) return t("trick.marks.pattern", { moves: made });
    return t(made === 0 ? "trick.marks.question" : "trick.marks.next", { start, moves: made + 1 });
  },
  check(state) {
    if (isDone(state)) return { isRight: true, text: t("trick.marks.right") };
    if (!state.isChecked) return undefined;
    const values = compared(state);
    return values.stray === undefined
      ? { text: t("trick.marks.missing", values) }
      : { isRight: false, text: t("trick.marks.wrong", values) };
  },
  answer: () => t("trick.marks.right"),
  onPaper: {
    question: (state) => t("trick.marks.question", { start: state.start, moves: lastMove(state) }),
    answer(state) {
      const pictures = snapshotAt(state, lastMove(state)).possible.first.join(", ");
      return prose(t("trick.marks.list", { pictures }), t("trick.marks.right"));
    },
  },
  until: lastMove,
};
