// The sentences that describe the grid trick, on screen and to a screen reader.

import { flawSentence } from "../../base/errors.ts";
import { isLocked, isOn } from "../../base/switches.ts";
import type { Sentence } from "../../base/view.ts";
import { sentenceText } from "../../base/view.ts";
import {
  formatCount,
  formatMessage,
  joinSentences,
  message,
  messageFor,
  t,
} from "../../locales/words.ts";
import type {
  Leg,
  NoPlan,
  PictureFacts,
  TrickFault,
  TrickVerdict,
} from "../../wasm/invariant_lab.js";
import {
  activityOf,
  isAtEnd,
  isCaught,
  isChoosing,
  lastPicture,
  modelOf,
  parityOf,
  pictureOf,
  positionOf,
  possibleAt,
  remainingAt,
  snapshotOf,
  summaryOf,
  walkOf,
} from "./model.ts";
import { extrasOf, showsPlan } from "./picture.ts";
import type { TrickState } from "./schema.ts";

const MOST_TERMS = 4;
/** A screen reader hears this many pictures of a list, and then how many more there are. */
const MOST_PICTURES_READ = 40;

export const colourName = (light: boolean) => t(light ? "colour.light" : "colour.dark");

export const parityName = (state: TrickState) =>
  t(`parity.${parityOf(state, snapshotOf(state).moment.total)}`);

/** A picture's number is a name, so it is written without separators. */
const pictureIn = (data: object) => ("picture" in data ? String(data.picture) : undefined);

/** @param round the round at fault */
export function faultMessage(fault: TrickFault, round?: number) {
  const picture = pictureIn(fault);
  if (fault.code === "removed-twice" && fault.earlier === round)
    return message("plan.listed-twice", { picture });
  if (fault.code === "no-such-picture" && fault.picture >= 1 && fault.picture <= fault.last)
    return message("plan.hole", { picture });
  return messageFor(`plan.${fault.code}`, { ...fault, picture });
}

export const noPlanMessage = (cause: NoPlan) =>
  messageFor(`end.${cause.kind}`, { ...cause, picture: pictureIn(cause) });

export function verdictSentence(state: TrickState, verdict: TrickVerdict): Sentence {
  if (verdict.kind === "accepted") {
    const rounds = t(
      verdict.rounds === verdict.fewest ? "plan.fewest" : "plan.not-fewest",
      verdict,
    );
    return {
      lead: t("check.accepted"),
      text: joinSentences(t("plan.ends-on", { last: String(verdict.last) }), rounds),
      tone: "good",
    };
  }
  if (verdict.kind === "format") return flawSentence(verdict.flaw);
  const { round, fault } = verdict;
  const lead =
    fault.code === "pictures-left" ? t("plan.wrong-at-end") : t("plan.wrong-in", { round });
  const { moves = 0 } = summaryOf(state).rounds[round - 1] ?? {};
  const conclusion =
    fault.code === "finger-removed"
      ? joinSentences(
          t(`trick.${parityOf(state, moves)}`, { moves }),
          t("plan.has-colour", { picture: String(fault.picture) }),
        )
      : undefined;
  return { lead, text: formatMessage(faultMessage(fault, round)), conclusion, tone: "bad" };
}

/** Writes one round of a walk, as in `1 → 2 (→ 3 → 2) × 49`. */
export function legText({ path, padding }: Leg) {
  if (!padding) return path.join(" → ");
  const trip = `→ ${padding.via} → ${path.at(-1)}`;
  return `${path.join(" → ")} ${padding.times === 1 ? trip : `(${trip}) × ${formatCount(padding.times)}`}`;
}

function isEndChosen(state: TrickState) {
  const { verdict } = summaryOf(state);
  return state.mode === "watch" && verdict?.kind === "accepted" && verdict.last === state.end;
}

/** The row that counts the moves stands right under the headline, so it keeps its place in every step. */
const stepSentence = (lead: string, conclusion: string): Sentence => ({
  lead,
  text: "",
  conclusion,
});

/** Describes the current step of a plan. */
function planSentence(state: TrickState): Sentence {
  const { moment, onLight } = snapshotOf(state);
  const { rounds: all, verdict } = summaryOf(state);
  const { rounds, moves: made, total, atFault } = moment;
  if (atFault && verdict) return verdictSentence(state, verdict);
  if (positionOf(state) === 0)
    return {
      lead: t("trick.start-lead"),
      text: t("trick.start", { start: String(state.start) }),
      aside: isEndChosen(state) ? t("end.chosen", { picture: String(state.end) }) : undefined,
      how: t("trick.start-how"),
      kind: "prompt",
    };
  const { moves = 0, count = 0, safety } = all[made > 0 ? rounds : rounds - 1] ?? {};
  const values = {
    round: rounds + Number(made > 0),
    made,
    moves,
    count,
    total,
    colour: colourName(onLight),
    other: colourName(!onLight),
  };
  if (made > 0 && made < moves) {
    return stepSentence(
      t("trick.moving-lead", values),
      t(safety === "too-far" ? "trick.spreads" : "trick.alternates"),
    );
  }
  if (made > 0) {
    const parity = parityOf(state, moves);
    const found = t(safety === "too-far" ? "trick.stops-short" : `trick.moved-${parity}`, values);
    const marked = t(showsPlan(state) ? `going.${safety ?? "unsafe"}` : "trick.which", values);
    return stepSentence(t("trick.moved-lead", values), joinSentences(found, marked));
  }
  return isCaught(state)
    ? {
        lead: t("finger.caught-lead"),
        text: t("trick.caught", { last: String(lastPicture(state)) }),
        tone: "good",
      }
    : stepSentence(t("trick.removed-lead", values), t(`gone.${safety ?? "mixed"}`, values));
}

function spectatorSentence(state: TrickState): Sentence {
  const { moment } = snapshotOf(state);
  const { rounds: all, lastTick } = summaryOf(state);
  if (isCaught(state))
    return {
      lead: t("finger.caught-lead"),
      text: t("finger.caught", { last: String(lastPicture(state)) }),
      aside: t("finger.again"),
      tone: "good",
    };
  const { rounds, moves: made } = moment;
  const moves = all[rounds]?.moves ?? 0;
  const removed =
    rounds > 0 && made === 0 && t("finger.removed", { count: all[rounds - 1]?.count ?? 0 });
  if (removed && positionOf(state) === lastTick)
    return { lead: t("finger.round", { round: rounds }), text: removed };
  const ask =
    made === moves
      ? t("finger.stay")
      : t(made === 0 ? "finger.move" : "finger.more", { moves: moves - made });
  return {
    lead: t("finger.round", { round: rounds + 1 }),
    text: joinSentences(removed, ask),
    how: positionOf(state) === 0 ? t("finger.how") : undefined,
  };
}

/** Returns the kind of instruction that the room is being given. */
export function roomCue(state: TrickState): "start" | "move" | "removed" | "reveal" {
  if (positionOf(state) === 0) return "start";
  if (isCaught(state)) return "reveal";
  return snapshotOf(state).moment.moves > 0 ? "move" : "removed";
}

function roomSentence(state: TrickState): Sentence {
  const { moment } = snapshotOf(state);
  const cue = roomCue(state);
  const values = {
    round: moment.rounds + 1,
    moves: moment.moves,
    count: summaryOf(state).rounds[moment.rounds - 1]?.count ?? 0,
    start: String(state.start),
    last: String(lastPicture(state)),
  };
  return {
    lead: t(`room.${cue}-lead`, values),
    text: t(`room.${cue}`, values),
    tone: cue === "reveal" ? "good" : undefined,
  };
}

function magicianSentence(state: TrickState): Sentence {
  const { verdict, completed, nextMoves = 0, rounds } = summaryOf(state);
  if (isChoosing(state)) {
    const lead = t("finger.round", { round: completed + 1 });
    const aside = completed > 0 ? t("magician.safe") : undefined;
    return { lead, text: t("magician.ask", { moves: nextMoves }), aside, kind: "prompt" };
  }
  if (!verdict || !isAtEnd(state)) return planSentence(state);
  const judged = verdictSentence(state, verdict);
  if (verdict.kind !== "wrong") return { ...judged, lead: t("magician.done") };
  // The judge finds a stuck finger as the next round begins, but the magician has not played that one.
  const isStranded = verdict.fault.code === "finger-stuck" && verdict.round > rounds.length;
  return isStranded ? { ...judged, lead: t("magician.stranded", { round: completed }) } : judged;
}

function checkSentence(state: TrickState): Sentence {
  const { verdict, startsWithSize, likelySize: likely } = summaryOf(state);
  if (!verdict) {
    const text = t(state.rung === null ? "plan.start" : "ladder.plan");
    return { lead: t("plan.start-lead"), text, kind: "prompt" };
  }
  // The fault comes first, because a slip that may explain it is only a guess.
  const slip = joinSentences(
    startsWithSize && t("slip.starts-with-n"),
    likely !== undefined && t("plan.other-size", { likely, size: state.n }),
  );
  const judged = { ...verdictSentence(state, verdict), aside: slip || undefined };
  if (isAtEnd(state)) return judged;
  const step = planSentence(state);
  // A failing walk plays by itself, so the verdict stays and the step is described under it.
  const staysInView = walkOf(state).length > 0 && !isLocked(state, "task");
  return staysInView ? { ...judged, conclusion: undefined, aside: sentenceText(step) } : step;
}

const SENTENCES = {
  learn: planSentence,
  watch: planSentence,
  spectator: spectatorSentence,
  room: roomSentence,
  magician: magicianSentence,
  check: checkSentence,
};

export function sentence(state: TrickState): Sentence {
  const { reply } = state;
  if (reply)
    return {
      lead: formatMessage(reply.lead),
      text: formatMessage(reply.text),
      tone: "bad",
      kind: "reply",
    };
  const usual = state.isEditing
    ? { lead: t("grid.edit-lead"), text: t("grid.edit") }
    : SENTENCES[activityOf(state)](state);
  // The chosen last picture outlives a change of holes or rules, so this says when no plan ends there.
  const { noPlan } = summaryOf(state);
  return noPlan ? { ...usual, aside: formatMessage(noPlanMessage(noPlan)) } : usual;
}

/** Describes the picture that the user points at. */
export function pictureText(state: TrickState, facts: PictureFacts) {
  const { removedIn: round, removedAfter: total, safety, light } = facts;
  if (facts.isHole) return t("picture.hole");
  const place = t("picture.place", { ...facts, colour: colourName(light) });
  if (!safety)
    return joinSentences(
      place,
      t(summaryOf(state).verdict?.kind === "accepted" ? "picture.last" : "picture.still-there"),
    );
  const why = t(safety === "too-far" ? "picture.too-far" : "picture.wrong-colour", {
    total,
    other: colourName(!light),
  });
  return joinSentences(place, t(facts.remains ? "picture.goes" : "picture.went", { round }), why);
}

function markOn(state: TrickState, picture: number, facts: PictureFacts) {
  if (facts.isHole) return "hole";
  if (state.picked.includes(picture)) return "picked";
  if (!facts.remains) return "removed";
  return isOn(state, "aid") && facts.possible && "possible";
}

/** Describes the picture under the keyboard cursor, in a game or in the grid editor. */
export function cursorText(state: TrickState) {
  const picture = state.cursor?.picture;
  const facts = picture !== undefined && pictureOf(state, picture);
  if (!facts) return "";
  const mark = markOn(state, picture, facts);
  return joinSentences(
    t("picture.name", { picture: String(picture) }),
    mark && t(`legend.${mark}`),
  );
}

function listText(pictures: number[]) {
  const listed = pictures.slice(0, MOST_PICTURES_READ).join(", ");
  const count = pictures.length - MOST_PICTURES_READ;
  return count > 0 ? t("trick.and-more", { listed, count }) : listed;
}

export function description(state: TrickState) {
  const { finger } = snapshotOf(state);
  const { rows, columns } = summaryOf(state);
  const tick = positionOf(state);
  const possible = [...(modelOf(state).possibleNext(tick) ?? possibleAt(state, tick))];
  return joinSentences(
    finger !== undefined && t("finger.at", { picture: String(finger) }),
    t("trick.grid", { rows, columns, pictures: listText(remainingAt(state, tick)) }),
    extrasOf(state).possible && t("trick.grid-possible", { pictures: listText(possible) }),
  );
}

/** Writes the sum of the moves so far, as in `6 + 7 + 9 = 22, even`. */
export function sumText(state: TrickState) {
  const { rounds, moves, total } = snapshotOf(state).moment;
  const made = summaryOf(state)
    .rounds.slice(0, rounds)
    .map((round) => round.moves);
  const all = [...made, ...(moves > 0 ? [moves] : [])].map(formatCount);
  const terms = all.length > MOST_TERMS ? [all[0], "…", ...all.slice(-2)] : all;
  const sum = all.length > 1 ? `${terms.join(" + ")} = ${formatCount(total)}` : formatCount(total);
  return t("parity.sum", { sum, parity: parityName(state) });
}

export const footnote = (state: TrickState) =>
  joinSentences(
    extrasOf(state).possible && t("legend.footnote"),
    isOn(state, "invariant") && t("parity.footnote", { sum: sumText(state) }),
  );
