// The grid trick in words.

import { flawText } from "../reading-words.js";
import { grouped, prose, t } from "../words.js";

/** @import { Sentence } from "../shell/show.js" */
/** @import { Leg, TrickFault, TrickStage, TrickVerdict } from "../wasm/invariant_lab.js" */

const MOST_LISTED = 40;

/** @param {boolean} light */
export const colourName = (light) => t(light ? "colour.light" : "colour.dark");

/** @param {number} total */
export const parityName = (total) => t(total % 2 === 0 ? "parity.even" : "parity.odd");

/** @param {TrickFault} fault */
export const faultText = (fault) =>
  t(`plan.${fault.code}`, {
    ...fault,
    ...("picture" in fault && { picture: String(fault.picture) }),
  });

/** @param {TrickVerdict} verdict @returns {Sentence} */
export function verdictSentence(verdict) {
  if (verdict.kind === "accepted") {
    const rounds = t(
      verdict.rounds === verdict.fewest ? "plan.fewest" : "plan.not-fewest",
      verdict,
    );
    return {
      lead: t("check.accepted"),
      text: prose(t("plan.ends-on", { last: String(verdict.last) }), rounds),
      tone: "good",
    };
  }
  if (verdict.kind === "format")
    return {
      lead: t("check.format"),
      text: flawText(verdict.flaw),
      tone: "bad",
    };
  const { round, fault } = verdict;
  const lead =
    fault.code === "pictures-left" ? t("plan.wrong-at-end") : t("plan.wrong-in", { round });
  return { lead, text: faultText(fault), tone: "bad" };
}

/** @param {TrickVerdict} verdict */
export const walkOf = (verdict) => (verdict.kind === "wrong" ? verdict.walk : []);

/** `1 → 2 (→ 3 → 2) × 49` @param {Leg} leg */
export function legText({ path, padding }) {
  if (!padding) return path.join(" → ");
  const trip = `→ ${padding.via} → ${path.at(-1)}`;
  return `${path.join(" → ")} ${padding.times === 1 ? trip : `(${trip}) × ${grouped(padding.times)}`}`;
}

/** @param {TrickStage} stage @param {number} tick @returns {Sentence} */
export function tickSentence(stage, tick) {
  const { rounds, moves, total, atFault } = stage.moment(tick);
  if (atFault) return verdictSentence(stage.verdict());
  if (tick === 0) return { lead: t("start.lead"), text: t("trick.start"), how: t("start.how") };
  const colours = {
    colour: colourName(stage.onLight(tick)),
    other: colourName(!stage.onLight(tick)),
  };
  if (moves > 0) {
    const values = {
      round: rounds + 1,
      made: moves,
      moves: stage.round(rounds + 1)?.moves,
      count: stage.possible(tick).length,
      ...colours,
    };
    if (moves === values.moves)
      return { lead: t("trick.moved-lead", values), text: t("trick.moved", values) };
    return { lead: t("trick.moving-lead", values), text: t("trick.moving", values) };
  }
  const { count = 0, safety = "mixed" } = stage.round(rounds) ?? {};
  const why = t(`safety.${safety}`, { count, total, parity: parityName(total), ...colours });
  const [last, second] = tick === stage.lastTick() ? stage.remaining(tick) : [];
  const ending =
    last !== undefined && second === undefined && t("trick.caught", { last: String(last) });
  return { lead: t("trick.removed-lead", { round: rounds, count }), text: prose(why, ending) };
}

/** What pointing at a picture tells. @param {TrickStage} stage @param {number} tick @param {number} picture */
export function pictureText(stage, tick, picture) {
  const facts = stage.picture(tick, picture);
  const { removedIn: round, safety } = facts;
  const place = t("picture.place", { ...facts, colour: colourName(facts.light) });
  if (round === undefined || safety === undefined) {
    return [place, t(stage.verdict().kind === "wrong" ? "picture.still-there" : "picture.last")];
  }
  const { total } = stage.moment(stage.tick(round, 0));
  const why = t(safety === "too-far" ? "picture.too-far" : "picture.wrong-colour", {
    total,
    other: colourName(!facts.light),
  });
  return [place, prose(t(facts.gone ? "picture.went" : "picture.goes", { round }), why)];
}

/** @param {Uint32Array} pictures */
function listText(pictures) {
  const listed = Array.from(pictures.subarray(0, MOST_LISTED)).join(", ");
  return pictures.length > MOST_LISTED
    ? t("trick.and-more", { listed, count: pictures.length - MOST_LISTED })
    : listed;
}

/** @param {TrickStage} stage @param {number} tick @param {boolean} withPossible */
export function gridText(stage, tick, withPossible) {
  const grid = t("trick.grid", { size: stage.size(), pictures: listText(stage.remaining(tick)) });
  return prose(
    grid,
    withPossible && t("trick.grid-possible", { pictures: listText(stage.possible(tick)) }),
  );
}
