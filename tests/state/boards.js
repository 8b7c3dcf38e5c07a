// The jumps, made without the core. A board is the sorted list of its pieces' squares.

import { t } from "../../www/locales/words.ts";

export const countOn = (board, square) => board.filter((at) => at === square).length;

/** What the page should tell a screen reader about a board. */
export function described(board) {
  const stacks = [...new Set(board)].map((square) =>
    t("jumps.stack", { count: countOn(board, square), square }),
  );
  return t("jumps.board", { stacks: stacks.join(t("language.list")) });
}

/** The board after a move, or undefined if it lacks a piece that the move takes. */
export function traded(board, taken, put) {
  const rest = [...board];
  for (const square of taken) {
    if (!rest.includes(square)) return undefined;
    rest.splice(rest.indexOf(square), 1);
  }
  return [...rest, ...put].sort((a, b) => a - b);
}

export const jumpsOn = (board) =>
  [...new Set(board)]
    .flatMap((p) => [
      { jump: { direction: "left", square: p - 2 }, next: traded(board, [p], [p - 2, p - 1]) },
      { jump: { direction: "right", square: p }, next: traded(board, [p, p + 1], [p + 2]) },
    ])
    .filter(({ next }) => next);
