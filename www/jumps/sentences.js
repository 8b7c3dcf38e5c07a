// Jumps in words.

import { grouped, prose, raised, signed, t } from "../words.js";

/** @import { Sentence } from "../shell/show.js" */
/** @import { IllegalJump, Jump, JumpsFacts, Step, Weight } from "../wasm/invariant_lab.js" */

/** @param {Jump} jump */
const squaresOf = ({ square }) => ({
  a: signed(square),
  b: signed(square + 1),
  c: signed(square + 2),
});

/** `0 → −2, −1` @param {Jump} jump */
export function jumpText(jump) {
  const { a, b, c } = squaresOf(jump);
  return jump.direction === "left" ? `${c} → ${a}, ${b}` : `${a}, ${b} → ${c}`;
}

/** `×5` for a whole run, `2 of 5` within one. @param {Step} step @param {number} [made] */
export function timesText({ run: { times } }, made) {
  if (times === 1) return "";
  return made === undefined ? `×${grouped(times)}` : t("jumps.of-run", { made, times });
}

/** @param {Step} step @param {number | undefined} made within the run @param {boolean} isLast @returns {Sentence} */
export function stepSentence(step, made, isLast) {
  const { jump } = step.run;
  const p = step.ruleSquare;
  const times = timesText(step, made);
  const why = t(step.rule === "chosen" ? `jumps.does-${jump.direction}` : `rule.${step.rule}`, {
    ...squaresOf(jump),
    p: signed(p),
    part: jump.square - p + 3,
    left: signed(p - 2),
    right: signed(step.rule === "split" ? p + 1 : p + 2),
  });
  const lead = t(`jumps.jump-${jump.direction}`, {
    jump: jumpText(jump) + (times && ` (${times})`),
  });
  return { lead, text: prose(why, isLast && t("jumps.now-final")), tone: jump.direction };
}

/** @param {Jump} jump @param {IllegalJump} refusal @returns {Sentence} */
export function refusalSentence(jump, refusal) {
  const text =
    refusal.kind === "past-limit"
      ? t("play.past-limit")
      : t("play.empty", { square: signed(refusal.square) });
  return { lead: t("play.illegal", { jump: jumpText(jump) }), text, tone: "bad" };
}

/** @param {JumpsFacts} facts */
export function boardText({ pieces, allPieces }) {
  if (pieces.length === 0) return t("jumps.board-empty");
  const stacks = pieces.map(([square, count]) =>
    t("jumps.stack", { square: signed(square), count }),
  );
  return t(allPieces ? "jumps.board" : "jumps.board-near", {
    stacks: stacks.join(t("language.list")),
  });
}

/** `8 + 6φ` @param {[number, number]} exact */
function exactText([a, b]) {
  const golden = `${Math.abs(b) === 1 ? "" : grouped(Math.abs(b))}φ`;
  if (b === 0) return grouped(a);
  return a === 0 ? golden : `${grouped(a)} ${b < 0 ? "−" : "+"} ${golden}`;
}

/** @param {Weight} weight */
export function decimalText({ mantissa, exponent }) {
  if (exponent < -2 || exponent > 5) return `${mantissa.toFixed(5)} × 10${raised(exponent)}`;
  return (mantissa * 10 ** exponent).toFixed(exponent < 0 ? 5 : 3);
}

/** The figure to show large, and the decimal value if that adds anything. @param {Weight} weight @returns {[string, string?]} */
export function weightTexts(weight) {
  const decimal = `≈ ${decimalText(weight)}`;
  if (!weight.exact) return [decimal];
  return weight.exact[1] === 0 ? [exactText(weight.exact)] : [exactText(weight.exact), decimal];
}

/** @param {Jump} jump */
export function tradeText({ square, direction }) {
  const [pair, single] = [`φ${raised(square)} + φ${raised(square + 1)}`, `φ${raised(square + 2)}`];
  return t(
    "weight.trade",
    direction === "right" ? { from: pair, to: single } : { from: single, to: pair },
  );
}
