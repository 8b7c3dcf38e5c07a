// This step shows why the method is fast, on the contest's largest input.

import { useContext, useEffect, useState } from "preact/hooks";
import { joinSentences, t } from "../../../locales/words.ts";
import { PaperContext } from "../../../ui/context.ts";
import type { MethodCost } from "../../../wasm/invariant_lab.js";
import { drawChart } from "../../../wasm/invariant_lab.js";
import { CheckProgram } from "../../Check.tsx";
import type { Picture } from "../../step.ts";
import { step } from "../../step.ts";
import { modelOf, summaryOf, textOf } from "../model.ts";
import { jumps } from "../puzzle.ts";
import type { JumpsState } from "../schema.ts";
import { Count } from "../views/Code.tsx";
import { PANELS_AND_WEIGHTS } from "./stage.ts";

const GUESSES = [40, 40_000, 40_000_000];
const LATER_PASS = 10;
/** Lowering this many towers takes a few milliseconds, so the page stays free while it counts. */
const TOWERS_PER_FRAME = 400_000;

/** With an ordinary space, "-1 1" looks like one number. */
const WIDE_SPACE = "\u00a0\u00a0";

const costOf = (state: JumpsState) => summaryOf(state).cost as MethodCost;

/** The pieces after each pass, as far as the one that the words speak of, or else the last. */
function chartUpTo(wanted?: number): Picture<JumpsState> {
  function chartOf(state: JumpsState) {
    const { pieces: values, passes } = costOf(state);
    const pass = wanted ?? passes;
    return { values, pass, note: t("jumps.cost.after", { pass, pieces: values[pass] }) };
  }
  return {
    description: (state) => joinSentences(t("jumps.cost.chart"), chartOf(state).note),
    draw({ state, surface }, context) {
      const { values, pass, note } = chartOf(state);
      const [title, axis] = [t("jumps.cost.chart"), t("jumps.cost.passes")];
      const lines = t("jumps.cost.scale").split(", ");
      return drawChart({ surface, title, axis, lines, values, lit: [pass, note] }, context);
    },
  };
}

/** Compares three ways to do the same work. The page really does the stack's, a little in each frame. */
function Race({ state }: { state: JumpsState }) {
  // Paper cannot wait for frames.
  const isOnPaper = useContext(PaperContext);
  const [lowered, setLowered] = useState(() =>
    isOnPaper
      ? modelOf(state)
          .towerStack()
          .lower(2 ** 31)
      : 0,
  );
  useEffect(() => {
    if (isOnPaper) return;
    const stack = modelOf(state).towerStack();
    let request = requestAnimationFrame(function lowerSome() {
      const more = stack.lower(TOWERS_PER_FRAME);
      setLowered((before) => before + more);
      if (more > 0) request = requestAnimationFrame(lowerSome);
    });
    return () => {
      cancelAnimationFrame(request);
      stack.free();
    };
  }, []);
  const { towers } = costOf(state);
  return (
    <div id="race" class="counts">
      <Count name="queue" count={towers} />
      <Count name="stack" count={lowered} times={Math.round(lowered / towers)} />
      <Count name="jumps" count={summaryOf(state).moves} />
    </div>
  );
}

export const cost = step("jumps.cost", {
  puzzle: jumps,
  keys: { preset: "largest" },
  locked: [...PANELS_AND_WEIGHTS, "result", "legend", "transport", "map"],
  values(state: JumpsState) {
    const { pieces, ...counts } = costOf(state);
    const answer = textOf({ ...state, preset: "example" }, "answer").replaceAll(" ", WIDE_SPACE);
    return { ...counts, answer, later: LATER_PASS, left: pieces.at(-1) };
  },
  asks: () => GUESSES.map((guess) => [String(guess), t("jumps.cost.about", { guess })]),
  isPrediction: true,
  truth: (state) => GUESSES.findLast((guess) => guess <= costOf(state).passes),
  parts: [
    { says: "jumps.cost.why-third", picture: chartUpTo(1) },
    { says: "jumps.cost.why-again", picture: chartUpTo(LATER_PASS) },
    { says: "jumps.cost.why-few", picture: chartUpTo() },
    { says: "jumps.cost.why-tidy", picture: chartUpTo() },
    { says: "jumps.cost.why-queue", picture: chartUpTo(), Task: Race },
    {
      says: "jumps.cost.why-program",
      picture: { shows: () => ({ preset: "example" as const, camera: null }) },
      Controls: CheckProgram,
    },
  ],
});
