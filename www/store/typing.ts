// What is typed is state too. It counts at the next action, with or without Enter.

import type { Box } from "../base/command.ts";
import type { Puzzle } from "../base/puzzle.ts";
import { asRefusal } from "../base/refusal.ts";
import type { Common, Typing } from "../base/schema.ts";
import { notify, run } from "./actions.ts";
import { goToBox, pause } from "./player.ts";
import type { Action, State } from "./state.ts";
import { onStage, withHistory } from "./state.ts";

const boxOf = (puzzle: Puzzle, id: string): Box<Common> | undefined =>
  id === "go-to" ? goToBox(puzzle) : puzzle.input.boxes[id];

const typingOf = (state: State): [string, Typing][] => Object.entries(onStage(state).now.typed);

/** @param typing none clears it */
function withTyping(state: State, id: string, typing?: Typing) {
  const { history, now } = onStage(state);
  const { [id]: _, ...others } = now.typed;
  const typed = typing ? { ...others, [id]: typing } : others;
  return withHistory(state, { ...history, now: { ...now, typed } });
}

export const type =
  (id: string, text: string): Action =>
  (state) => {
    const { puzzle, now } = onStage(state);
    return withTyping(pause(state), id, { text, over: boxOf(puzzle, id)?.value(now) ?? null });
  };

export const discard =
  (id: string): Action =>
  (state) =>
    withTyping(state, id);

/** Puts a field's text in force. One that is refused stays, with the reason. */
export const commit =
  (id: string): Action =>
  (state) => {
    const { puzzle, now } = onStage(state);
    const [box, typing] = [boxOf(puzzle, id), now.typed[id]];
    if (!box || !typing) return state;
    try {
      return run(box.commit(typing.text))(withTyping(state, id));
    } catch (error) {
      return withTyping(state, id, { ...typing, error: asRefusal(error).reason });
    }
  };

export const commitTyping: Action = (state) => {
  const { puzzle } = onStage(state);
  const pending = typingOf(state).filter(([id, { error }]) => !error && !boxOf(puzzle, id)?.waits);
  return pending.reduce((next, [id]) => commit(id)(next), state);
};

/** A box has gone from the page. If its text was refused, the reason must not go with it. */
export const closeBox =
  (id: string): Action =>
  (state) => {
    const error = onStage(state).now.typed[id]?.error;
    return error ? notify({ lines: [error], isError: true })(withTyping(state, id)) : state;
  };

/** Drops what was typed over a value that has since changed. */
export const dropStaleTyping: Action = (state) => {
  const { puzzle, now } = onStage(state);
  const stale = typingOf(state).filter(([id, { over }]) => {
    const box = boxOf(puzzle, id);
    return box && (box.value(now) ?? null) !== over;
  });
  return stale.reduce((next, [id]) => withTyping(next, id), state);
};
