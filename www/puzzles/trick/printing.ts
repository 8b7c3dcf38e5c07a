// The size of the printed grid, and the words that go with it on paper.

import type { Printing } from "../../base/puzzle.ts";
import { joinSentences, t } from "../../locales/words.ts";
import { isChoosing, snapshotOf, summaryOf } from "./model.ts";
import type { TrickState } from "./schema.ts";

/** Lengths are in CSS pixels. A picture is about a centimetre wide, so a pupil can cross it out. */
const PITCH = 42;
const SHORTEST_SIDE = 230;
const LONGEST_SIDE = 560;
/** A grid with more pictures to a side can only be looked at, and needs less room. */
const MOST_WRITTEN_ON = 30;
const OVERVIEW_SIDE = 300;
const MOST_ROUNDS_LISTED = 10;

function textOf(state: TrickState) {
  if (state.isEditing) return "";
  if (isChoosing(state)) return t("paper.cross-out");
  return state.mode === "check" && !summaryOf(state).verdict ? t("paper.find-plan") : undefined;
}

export function printing(state: TrickState): Printing {
  const { rows, columns, rounds, nextMoves } = summaryOf(state);
  const longer = Math.max(rows, columns);
  const side =
    longer > MOST_WRITTEN_ON
      ? OVERVIEW_SIDE
      : Math.min(Math.max(longer * PITCH, SHORTEST_SIDE), LONGEST_SIDE);
  const { rounds: played, total } = snapshotOf(state).moment;
  const moves = rounds.slice(0, played).map((round) => round.moves);
  const earlier =
    played > MOST_ROUNDS_LISTED
      ? t("paper.total", { total })
      : t("paper.earlier", { moves: moves.join(", ") });
  return {
    width: side,
    height: Math.max((side * rows) / longer, SHORTEST_SIDE / 2),
    givens: joinSentences(
      t("paper.start", { start: String(state.start) }),
      played > 0 && earlier,
      nextMoves !== undefined && isChoosing(state) && t("paper.next", { moves: nextMoves }),
    ),
    text: textOf(state),
  };
}
