// The row of squares that counts a round's moves, in step with the rings.

import { useLayoutEffect, useState } from "preact/hooks";
import { stepOf } from "../../../base/motion.ts";
import type { Frame } from "../../../base/view.ts";
import { onPaint } from "../../../browser/clock.ts";
import { t } from "../../../locales/words.ts";
import { modelOf, positionOf } from "../model.ts";
import { extrasOf, isTooFast } from "../picture.ts";
import type { TrickState } from "../schema.ts";

/** Returns the moves that a frame has shown in all. */
function countedIn(frame: Frame<TrickState>) {
  const { later, motion } = stepOf(frame, positionOf);
  return isTooFast(frame) ? 0 : modelOf(later).counted(motion, frame.seconds);
}

export function Counting({ state }: { state: TrickState }) {
  const [counted, setCounted] = useState<number>();
  useLayoutEffect(() => onPaint<TrickState>((frame) => setCounted(countedIn(frame))), []);
  const squares = modelOf(state).countingRow(positionOf(state), counted);
  const { chessboard } = extrasOf(state);
  return (
    <ol id="counting" aria-hidden="true" hidden={squares.length === 0}>
      {squares.map(({ moves, light, time }, index) => (
        <li key={index} data-time={time} data-dark={(chessboard && !light) || undefined}>
          <i class={moves === undefined ? "gap" : undefined} />
          <span>{moves === 0 ? t("trick.count-start") : moves}</span>
        </li>
      ))}
    </ol>
  );
}
