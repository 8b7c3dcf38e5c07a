// Puts a state of Jumps into words.

import { flawSentence } from "../../base/errors.ts";
import { isOn } from "../../base/switches.ts";
import type { Sentence } from "../../base/view.ts";
import {
  formatCount,
  formatInteger,
  formatMessage,
  joinSentences,
  message,
  messageFor,
  superscript,
  t,
} from "../../locales/words.ts";
import type {
  IllegalJump,
  Impossible,
  Jump,
  JumpsFault,
  Step,
  WrittenWeight,
} from "../../wasm/invariant_lab.js";
import { isMapShown, mapDescription } from "./map.ts";
import {
  hasGoal,
  isClaimWrong,
  isCompared,
  isEditing,
  isFinished,
  positionOf,
  proofOf,
  showsRule,
  snapshotOf,
  summaryOf,
} from "./model.ts";
import type { CoinDrag, JumpsState, Reply } from "./schema.ts";
import { stepSize } from "./track.ts";

/** A longer answer is cut short on screen. */
export const MOST_SQUARES_SHOWN = 8;

const squaresOf = ({ square }: Jump) => ({
  a: formatInteger(square),
  b: formatInteger(square + 1),
  c: formatInteger(square + 2),
});

/** Writes a jump, as in `0 → −2, −1`. */
export function jumpText(jump: Jump) {
  const { a, b, c } = squaresOf(jump);
  return jump.direction === "left" ? `${c} → ${a}, ${b}` : `${a}, ${b} → ${c}`;
}

export const refusalReply = (jump: Jump, refusal: IllegalJump): Reply => ({
  lead: message("play.illegal", { jump: jumpText(jump) }),
  text:
    refusal.kind === "past-limit"
      ? message("play.past-limit")
      : message("play.empty", { square: formatInteger(refusal.square) }),
  tone: "bad",
});

const replySentence = ({ lead, text, tone }: Reply): Sentence => ({
  lead: formatMessage(lead),
  text: formatMessage(text),
  tone,
  kind: "reply",
});

/** Counts the moves made so far in a run. It is undefined when the run is told as a whole. */
export function movesMadeInRun(state: JumpsState, { start, run }: Step) {
  const made = positionOf(state) - start;
  return run.times === 1 || (stepSize(state) === "run" && made === run.times) ? undefined : made;
}

function jumpSentence(state: JumpsState, step: Step): Sentence {
  const { jump, times } = step.run;
  const made = movesMadeInRun(state, step);
  const kind = made !== undefined ? "part" : times > 1 ? "run" : "one";
  return {
    lead: t(`jumps.lead-${kind}`, { name: t(`jumps.jump-${jump.direction}`), made, times }),
    text: t(`jumps.does-${jump.direction}${kind === "run" ? "-run" : ""}`, squaresOf(jump)),
    tone: jump.direction,
  };
}

/** Says what the jump did, and then which rule it is part of, and where that rule's pieces end. */
function stepSentence(state: JumpsState, step: Step): Sentence {
  const { rule, ruleSquare, run } = step;
  const seen = jumpSentence(state, step);
  if (rule === "chosen" || state.reach !== null || !showsRule(state)) return seen;
  if (rule === "spread" || rule === "gather") return { ...seen, aside: t(`rule.${rule}`) };
  const { part = 1, parts = 1, left = 0, right = 0, isOver } = snapshotOf(state).ruleUse ?? {};
  const values = {
    p: formatInteger(ruleSquare),
    left: formatInteger(left),
    right: formatInteger(right),
    times: run.times,
    pieces: parts * run.times,
  };
  const outcome = `${isOver ? "done" : "ahead"}${run.times > 1 ? "-many" : ""}` as const;
  const text = t(rule === "merge" ? "rule.single" : `rule.${outcome}`, values);
  return { ...seen, progress: { name: t(`rule.${rule}`, values), part, parts, text } };
}

/** The end of a solution leads with the answer. */
function finishSentence(state: JumpsState, { run }: Step): Sentence {
  const { finalSquares, finalPieces: pieces, furthest = 0 } = summaryOf(state);
  const aside = t("jumps.last-jump", { jump: jumpText(run.jump) });
  if (hasGoal(state)) return { lead: t("play.reached-lead"), text: aside, tone: "good" };
  const all = finalSquares.map(formatInteger);
  const isCut = pieces > MOST_SQUARES_SHOWN;
  const listed = isCut ? [...all.slice(0, 4), "…", formatInteger(furthest)] : all;
  return {
    lead: t("jumps.answer-lead", { squares: listed.join(", ") }),
    text: t("jumps.answer", { pieces }),
    aside: joinSentences(aside, t("jumps.now-final")),
    tone: "good",
  };
}

function proofSentence(proof: Impossible): Sentence {
  const values = {
    ...proof,
    square: formatInteger(proof.square),
    furthest: "furthest" in proof ? formatInteger(proof.furthest) : undefined,
  };
  const lead = t("proof.lead");
  if (proof.kind === "different-weight")
    return {
      lead,
      tone: "good",
      text: t(`proof.${proof.heavier}-heavier`, values),
      aside: t("proof.why"),
    };
  const aside = proof.kind === "too-far" ? t("proof.furthest", values) : undefined;
  return { lead, tone: "good", text: t(`proof.${proof.kind}`, values), aside };
}

/** Says what the player has to achieve. */
const goalText = (state: JumpsState) =>
  t(`play.goal-${summaryOf(state).goal}`, { square: formatInteger(state.reach ?? 0) });

/** Says how many hints and moves the page has given in this game. */
function helpText(state: JumpsState) {
  const moves = Math.max(state.helped, snapshotOf(state).movesByPage);
  return joinSentences(
    state.hints > 0 && t("play.with-hints", { hints: state.hints }),
    moves > 0 && t("play.with-moves", { moves }),
  );
}

function endSentence(state: JumpsState): Sentence {
  const moves = positionOf(state);
  const { par, goal } = summaryOf(state);
  const lead = t(goal === "final" ? "jumps.final-lead" : "play.reached-lead");
  if (moves === 0)
    return {
      lead,
      text: t(goal === "final" ? "jumps.already-final" : "play.already-there"),
      tone: "good",
    };
  if (state.claim)
    return { lead: t("play.possible-lead"), text: t("play.possible-in", { moves }), tone: "bad" };
  const aside = helpText(state);
  const score =
    par === undefined ? "no-par" : moves > par ? "over-par" : aside ? "helped-par" : "at-par";
  return {
    lead,
    text: t(`play.${score}`, { moves, par, over: moves - (par ?? 0) }),
    aside,
    tone: "good",
  };
}

function gameSentence(state: JumpsState): Sentence {
  const { step, isWon } = snapshotOf(state);
  if (isEditing(state))
    return {
      lead: t(`edit.${state.target}-lead`),
      text: t(state.tool === "add" ? "edit.add" : "edit.remove"),
    };
  if (isWon) return endSentence(state);
  const seen = step && jumpSentence(state, step);
  if (isClaimWrong(state))
    return {
      lead: t("play.possible-lead"),
      text: t("play.possible"),
      aside: seen && joinSentences(seen.lead, seen.text),
      tone: "bad",
    };
  if (seen) return { ...seen, aside: hasGoal(state) ? goalText(state) : undefined };
  return {
    lead: t("play.start-lead"),
    text: goalText(state),
    how: t("play.start"),
    kind: "prompt",
  };
}

function watchSentence(state: JumpsState): Sentence {
  const { step, isWon } = snapshotOf(state);
  const { moves, runLimit } = summaryOf(state);
  if (moves === 0 && isWon) return endSentence(state);
  if (step) return (isFinished(state) ? finishSentence : stepSentence)(state, step);
  return {
    lead: t(hasGoal(state) ? "jumps.goal-lead" : "jumps.start-lead"),
    text: hasGoal(state) ? goalText(state) : t("jumps.start"),
    aside: runLimit === undefined ? undefined : t("strategy.past-limit", { limit: runLimit }),
    how: runLimit === undefined ? t("jumps.start-how") : undefined,
    kind: "prompt",
  };
}

function faultText(fault: JumpsFault) {
  if (fault.code === "different-weight") return t("answer.different-weight");
  const square = formatInteger(fault.square);
  if (fault.code === "neighbours")
    return t("answer.neighbours", { square, next: formatInteger(fault.square + 1) });
  return t(fault.previous === fault.square ? "answer.repeated" : "answer.not-rising", {
    square,
    previous: formatInteger(fault.previous),
  });
}

function verdictSentence(state: JumpsState): Sentence {
  const { verdict } = summaryOf(state);
  if (!verdict)
    return {
      lead: t("answer.start-lead"),
      text: t("answer.start"),
      how: state.rung === null ? t("answer.hint") : undefined,
      kind: "prompt",
    };
  if (verdict.kind === "accepted")
    return { lead: t("check.accepted"), text: t("answer.accepted", verdict), tone: "good" };
  if (verdict.kind === "format") return flawSentence(verdict.flaw);
  const { fault, difference, slip } = verdict;
  const where =
    difference &&
    t(difference.missing ? "answer.missing" : "answer.extra", {
      square: formatInteger(difference.square),
    });
  const lead = t("check.wrong");
  if (!slip) return { lead, text: faultText(fault), aside: where, tone: "bad" };
  // A classic mistake explains the whole answer, so it comes first. If the text is really an input,
  // its faults as an answer do not matter.
  const aside = slip.kind === "is-input" ? undefined : (where ?? faultText(fault));
  return { lead, text: formatMessage(messageFor(`slip.${slip.kind}`, slip)), aside, tone: "bad" };
}

function dragSentence({ square, jump, refusal }: CoinDrag): Sentence {
  if (!jump)
    return {
      lead: t("drag.held-lead", { square: formatInteger(square) }),
      text: t("drag.held"),
      kind: "reply",
    };
  if (refusal) return replySentence(refusalReply(jump, refusal));
  const { direction } = jump;
  return {
    lead: t(`drag.${direction}`),
    text: t(`jumps.does-${direction}`, squaresOf(jump)),
    tone: direction,
    kind: "reply",
  };
}

export function sentence(state: JumpsState): Sentence {
  if (state.mode === "check") return verdictSentence(state);
  const proof = proofOf(state);
  if (proof) return proofSentence(proof);
  if (state.drag?.of === "coin") return dragSentence(state.drag);
  if (state.reply) return replySentence(state.reply);
  return state.mode === "play" ? gameSentence(state) : watchSentence(state);
}

/** Lists the stacks of a board, and cuts the list short after `most` of them. */
export function stacksText(stacks: [number, number][], most = stacks.length) {
  const texts = stacks.map(([square, count]) =>
    t("jumps.stack", { square: formatInteger(square), count }),
  );
  return (stacks.length > most ? [...texts.slice(0, most), "…"] : texts).join(t("language.list"));
}

export function description(state: JumpsState, tellsKeys: boolean = state.mode === "play") {
  if (isCompared(state)) return t("answer.picture");
  const { pieces, allPieces } = snapshotOf(state);
  const key = allPieces ? "jumps.board" : "jumps.board-near";
  const board = t(pieces.length === 0 ? "jumps.board-empty" : key, { stacks: stacksText(pieces) });
  const goal =
    state.goal !== null &&
    state.mode !== "check" &&
    t("jumps.goal-board", { goal: state.goal.slice(0, 200) });
  return joinSentences(
    board,
    goal,
    isMapShown(state) && mapDescription(state),
    tellsKeys && t("play.keys"),
  );
}

/** Writes an exact weight, as in `8 + 6φ`. */
function exactText([a, b]: [number, number]) {
  const golden = `${Math.abs(b) === 1 ? "" : formatCount(Math.abs(b))}φ`;
  if (b === 0) return formatCount(a);
  return a === 0 ? golden : `${formatCount(a)} ${b < 0 ? "−" : "+"} ${golden}`;
}

const decimalText = ({ decimal: { digits, power } }: WrittenWeight) =>
  power === 0 ? digits : `${digits} × 10${superscript(power)}`;

/** Returns the weight as a number, and then its exact form if that adds anything. */
export function weightTexts(weight: WrittenWeight): [string, string?] {
  const decimal = `≈ ${decimalText(weight)}`;
  if (!weight.exact) return [decimal];
  const exact = exactText(weight.exact);
  return weight.exact[1] === 0 ? [exact] : [decimal, t("weight.exactly", { exact })];
}

export const footnote = (state: JumpsState) =>
  isOn(state, "invariant") && state.mode !== "check"
    ? t("weight.footnote", { weight: weightTexts(snapshotOf(state).weight).join(" ") })
    : "";
