// What is typed is state too. It counts at the next action, with or without Enter.

import { asRefusal } from "../base/refusal.js";
import { notify, run } from "./actions.js";
import { goToBox, pause } from "./player.js";
import { onStage, withHistory } from "./state.js";

/** @import { Box, Puzzle, Typing } from "../base/puzzle.js" */
/** @import { Action, State } from "./state.js" */

/** @param {Puzzle} puzzle @param {string} id @returns {Box<any> | undefined} */
const boxOf = (puzzle, id) => (id === "go-to" ? goToBox(puzzle) : puzzle.boxes[id]);

/** @param {State} state @returns {[string, Typing][]} */
const typingOf = (state) => Object.entries(onStage(state).now.typed);

/** @param {State} state @param {string} id @param {Typing} [typing] none clears it */
function withTyping(state, id, typing) {
  const { history, now } = onStage(state);
  const { [id]: _, ...others } = now.typed;
  const typed = typing ? { ...others, [id]: typing } : others;
  return withHistory(state, { ...history, now: { ...now, typed } });
}

/** @param {string} id @param {string} text @returns {Action} */
export const type = (id, text) => (state) => {
  const { puzzle, now } = onStage(state);
  return withTyping(pause(state), id, { text, over: boxOf(puzzle, id)?.value(now) ?? null });
};

/** @param {string} id @returns {Action} */
export const discard = (id) => (state) => withTyping(state, id);

/** Puts a field's text in force. One that is refused stays, with the reason. @param {string} id @returns {Action} */
export const commit = (id) => (state) => {
  const { puzzle, now } = onStage(state);
  const [box, typing] = [boxOf(puzzle, id), now.typed[id]];
  if (!box || !typing) return state;
  try {
    return run(box.commit(typing.text))(withTyping(state, id));
  } catch (error) {
    return withTyping(state, id, { ...typing, error: asRefusal(error).reason });
  }
};

/** @type {Action} */
export function commitTyping(state) {
  const { puzzle } = onStage(state);
  const pending = typingOf(state).filter(([id, { error }]) => !error && !boxOf(puzzle, id)?.waits);
  return pending.reduce((next, [id]) => commit(id)(next), state);
}

/** A box has gone from the page. If its text was refused, the reason must not go with it. @param {string} id @returns {Action} */
export const closeBox = (id) => (state) => {
  const error = onStage(state).now.typed[id]?.error;
  return error ? notify({ lines: [error], isError: true })(withTyping(state, id)) : state;
};

/** Drops what was typed over a value that has since changed. @type {Action} */
export function dropStaleTyping(state) {
  const { puzzle, now } = onStage(state);
  const stale = typingOf(state).filter(([id, { over }]) => {
    const box = boxOf(puzzle, id);
    return box && (box.value(now) ?? null) !== over;
  });
  return stale.reduce((next, [id]) => withTyping(next, id), state);
}
