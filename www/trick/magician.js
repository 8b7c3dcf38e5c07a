// The player is the magician, and writes a plan round by round.

import { DamagedLink } from "../links/fragment.js";
import { readErrorText } from "../reading-words.js";
import { cardHead, judgement, row } from "../shell/cards.js";
import { button, linkSwitch, numberBox } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { atRest } from "../shell/player.js";
import { once } from "../shell/shelf.js";
import { TrickStage } from "../wasm/invariant_lab.js";
import { prose, t } from "../words.js";
import { planButtons, playWalk, roundList, walkCard } from "./cards.js";
import { grid, HEADINGS } from "./grid.js";
import { FROM_THE_START } from "./input.js";
import { faultText, verdictSentence, walkOf } from "./sentences.js";

/** @import { Context, Gestures, Sentence, Show } from "../shell/show.js" */
/** @import { Rules } from "../wasm/invariant_lab.js" */

/** A quick drag is sampled this closely, so that it skips no picture. */
const DRAG_STEP = 2;
/** Far past any rules, but still a number that the core's reader takes. */
const LARGEST_K = 1e9;

/**
 * @param {Context} context
 * @param {number} size
 * @param {Rules} rules
 * @param {string} [opening] rounds that a lesson has played already
 */
export async function magician(context, size, rules, opening = "") {
  const { link, player, shelf, refresh } = context;
  const game = link.get("game") ?? opening;
  const judge = (/** @type {string} */ plan) => TrickStage.written(size, rules, plan, true);
  const withRound = (/** @type {number[]} */ numbers) => `${game}\n${numbers.join(" ")}`.trim();
  const stage = await shelf
    .get(["game", size, rules, game], () => judge(game))
    .catch((error) => {
      throw new DamagedLink("game", () => readErrorText(error));
    });
  const end = stage.lastTick();
  const verdict = stage.verdict();
  const isWrong = stage.moment(end).atFault;
  const isOpen = !isWrong && verdict.kind === "wrong";
  const range = stage.movesRange();
  const moves = link.integer("k", 0, LARGEST_K) ?? range.offered;
  // The next round's moves without its removal, for the aid.
  const draft = await shelf.get(["game", size, rules, withRound([moves])], () =>
    judge(withRound([moves])),
  );
  const draftTick = draft.tick(stage.completed(), moves);
  const remaining = new Set(stage.remaining(end));
  const picked = new Set(link.numbers("picked")?.filter((picture) => remaining.has(picture)));
  const isChoosing = () => isOpen && player.told === end && !player.moving;

  /** @type {number | undefined} */
  let cursor;
  /** @type {Sentence | undefined} */
  let reply;
  const walk = walkOf(verdict);
  const extras = () => ({
    possible: isWrong || link.isOn("aid"),
    map: false,
    cursor,
    picked: isChoosing() ? [...picked] : [],
  });
  const view = grid(context, stage, { extras, hasFinger: () => walk.length > 0 });

  /** @param {number | undefined} picture @param {boolean} on */
  function pick(picture, on) {
    if (!isOpen || picture === undefined || !remaining.has(picture) || picked.has(picture) === on)
      return;
    if (on) picked.add(picture);
    else picked.delete(picture);
    reply = undefined;
  }

  function savePicks() {
    if (isOpen && player.position !== end) player.seek(end);
    link.save({ picked: [...picked].join(",") || undefined });
  }

  /** What is wrong with K, whatever is removed. @param {number} count */
  function refusalOf(count) {
    const found = once(judge(withRound([count])), (trial) => trial.verdict());
    return found.kind === "wrong" && found.fault.code.startsWith("moves-")
      ? faultText(found.fault)
      : undefined;
  }

  /** @param {number} k */
  function chooseMoves(k) {
    const refusal = Math.abs(k) > LARGEST_K ? t("magician.range", { ...range }) : refusalOf(k);
    if (!refusal) link.change({ k }, "replace");
    return refusal;
  }

  async function remove() {
    if (!isOpen) return;
    const refusal = picked.size === 0 ? t("magician.pick-first") : refusalOf(moves);
    if (refusal || document.getElementById("k")?.ariaInvalid) {
      reply = { lead: t("magician.not-yet"), text: refusal ?? t("magician.mend-k"), tone: "bad" };
      return refresh();
    }
    const next = withRound([moves, ...[...picked].sort((a, b) => a - b)]);
    const trial = judge(next);
    const isBeaten = trial.moment(trial.lastTick()).atFault;
    shelf.offer(["game", size, rules, next], trial);
    await link.change(
      { ...FROM_THE_START, game: next, picked: undefined, k: undefined },
      "replace",
    );
    if (isBeaten) return playWalk(player);
    player.seek(player.end - 1);
    player.step(1);
  }

  /** Takes the last round back, and leaves it ready to be changed. */
  function undo() {
    const lines = game.split("\n");
    const [moves, ...pictures] = lines.pop()?.match(/\d{1,9}/g) ?? [];
    const earlier = {
      game: lines.join("\n") || undefined,
      k: moves,
      picked: pictures.join(",") || undefined,
    };
    if (game !== opening) link.change({ ...FROM_THE_START, ...earlier }, "replace");
  }

  /** @type {Gestures} */
  const gestures = {
    ...view.show.gestures,
    focus(focused) {
      cursor = focused ? (cursor ?? 1) : undefined;
      refresh();
    },
    grab(start) {
      const first = view.hit(start);
      if (first === undefined || !isOpen) return undefined;
      const on = !picked.has(first);
      let from = start;
      return (to) => {
        const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / DRAG_STEP);
        for (let sample = 0; sample <= samples; sample++) {
          const share = sample / (samples || 1);
          pick(
            view.hit({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }),
            on,
          );
        }
        from = to;
        savePicks();
      };
    },
  };

  /** @param {string} key */
  function key(key) {
    const heading = HEADINGS[key];
    if (heading) {
      cursor = cursor === undefined ? 1 : (stage.beside(cursor, heading) ?? cursor);
      // Space would otherwise press whichever button was clicked last.
      document.getElementById("stage")?.focus({ preventScroll: true });
      view.bringIntoView(cursor);
    } else if (key === " " && cursor !== undefined && isOpen) {
      pick(cursor, !picked.has(cursor));
      savePicks();
    } else if (key === "Enter") remove();
    else if (key === "Undo") undo();
    else return view.show.key(key);
    return true;
  }

  /** @param {number} tick @returns {Sentence} */
  function sentence(tick) {
    if (tick < end || isWrong) return view.show.sentence(tick);
    if (!isOpen) return { ...verdictSentence(verdict), lead: t("magician.done") };
    const round = stage.completed() + 1;
    return (
      reply ?? {
        lead: t("finger.round", { round }),
        text: prose(round > 1 && t("magician.safe"), t("magician.ask", { moves })),
      }
    );
  }

  function cursorText() {
    if (cursor === undefined) return "";
    const isPossible = link.isOn("aid") && draft.picture(draftTick, cursor).possible;
    const state = picked.has(cursor)
      ? "picked"
      : !remaining.has(cursor)
        ? "removed"
        : isPossible && "possible";
    return prose(t("picture.name", { picture: String(cursor) }), state && t(`legend.${state}`));
  }

  const restart = () =>
    link.change({ ...FROM_THE_START, game: undefined, picked: undefined, k: undefined });
  const walkShown = walkCard(player, walk);
  const buttons = planButtons(stage);
  function task() {
    const history = row(
      button("undo", t("magician.undo"), undo, {
        off: game === opening,
        class: isWrong ? "primary" : undefined,
      }),
      button("restart", t("play.restart"), restart, { off: game === opening }),
    );
    const { lead, text } = verdictSentence(verdict);
    if (isWrong) return [judgement(false, lead), walkShown, history];
    if (!isOpen) return [judgement(true, text), buttons, history];
    return [
      h(
        "div",
        { class: "row" },
        h(
          "span",
          { class: "size" },
          "K =",
          numberBox("k", t("magician.k"), moves, chooseMoves, String(range.most).length),
        ),
        button("remove", t("magician.remove", { count: picked.size }), remove, {
          class: "primary",
        }),
      ),
      h("p", { class: "hint" }, t("magician.range", { ...range })),
      linkSwitch(link, "aid"),
      history,
      h("p", { class: "unseen", "data-announce": true }, cursorText()),
    ];
  }

  const list = roundList(context, stage, view, true);
  /** @type {Show["draw"]} */
  function draw(motion, sheet) {
    if (!isChoosing() || motion.from < end) return view.show.draw(motion, sheet);
    return draft.draw(atRest(draftTick), sheet, view.view(sheet), view.allExtras());
  }

  return {
    ...view.show,
    stage,
    draw,
    gestures,
    key,
    sentence,
    task,
    start: view.linkedTick() ?? end,
    onMove: (/** @type {number} */ tick) => view.saveTick(tick, end),
    overlay: () => view.overlay(undefined, isOpen),
    options: view.boardSwitches,
    steps: () => [cardHead(t("magician.plan")), list.render()],
    printedSteps: list.printed,
  };
}
