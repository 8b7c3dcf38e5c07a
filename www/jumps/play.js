// Play mode: the player's own jumps, against par.

import { DamagedLink } from "../links/fragment.js";
import { unless } from "../links/link.js";

import { cardHead, judgement, row } from "../shell/cards.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";

import { linkedPosition } from "../shell/position.js";
import { JumpsStage } from "../wasm/invariant_lab.js";
import { prose, signed, t } from "../words.js";
import { editing } from "./editing.js";
import { boardInput, openBoard } from "./input.js";
import { resultCard } from "./result.js";
import { jumpText, refusalSentence, stepSentence } from "./sentences.js";
import { strip } from "./strip.js";

/** @import { Context, Point, Sentence } from "../shell/show.js" */
/** @import { IllegalJump, Jump } from "../wasm/invariant_lab.js" */

/** Far enough for any board, and near enough for the core's 32-bit squares. */
const FARTHEST_SQUARE = 2_000_000;

/** @param {Context} context */
export async function play(context) {
  const { link, player, shelf, refresh } = context;
  const board = await openBoard(context);
  // A game changes as it is played, so no later show may take it over.
  const stage = await shelf.get([Symbol("game")], () =>
    JumpsStage.game(board, link.get("game") ?? ""),
  );
  if (!stage) throw new DamagedLink("game", () => t("link.illegal-move"));
  const game = stage;
  const par = game.remaining(0);

  const selected = () => link.integer("square", -FARTHEST_SQUARE, FARTHEST_SQUARE);
  selected();

  /** @type {Jump | undefined} The jump under the pointer, or the hint. */
  let preview;
  /** @type {Jump | undefined} */
  let hinted;
  /** @type {Sentence | undefined} An answer to the player, until the next move. */
  let reply;
  const extras = () => ({ buttons: true, selected: selected(), preview: preview ?? hinted });
  const view = strip(context, game, { extras, isGame: true });
  const isOver = () => view.facts().isFinal;
  const editor = editing(context, board, view.camera);
  const { tool } = editor;
  const undo = () => (player.position > 0 ? player.step(-1) : editor.undo());

  /** @param {number | undefined} square */
  function select(square) {
    if (square !== undefined && Math.abs(square) > FARTHEST_SQUARE) return;
    reply = square === undefined || tool() !== "jump" ? undefined : choiceSentence(square);
    preview = hinted = undefined;
    link.save({ square });
  }

  /** @param {number} square @returns {Sentence} */
  function choiceSentence(square) {
    const count = game.count(player.position, square);
    const lead = t("play.square", { square: signed(square) });
    return { lead, text: count === 0 ? t("play.square-empty") : t("play.square-holds", { count }) };
  }

  /** @param {Jump} jump */
  function attempt(jump) {
    const made = player.position;
    try {
      game.play(made, jump);
    } catch (refusal) {
      if (refusal instanceof Error) throw refusal;
      reply = refusalSentence(jump, /** @type {IllegalJump} */ (refusal));
      return refresh();
    }
    player.glide(made + 1);
    link.save({ game: game.link(), square: isOver() ? undefined : selected() });
  }

  function hint() {
    const jump = game.hint(player.position);
    if (!jump || tool() !== "jump") return;
    hinted = jump;
    reply = {
      lead: t("play.hint-lead"),
      text: t("play.hint", { jump: jumpText(jump) }),
      tone: jump.direction,
    };
    link.save({ square: jump.direction === "left" ? jump.square + 2 : jump.square });
  }

  function finish() {
    game.finish(player.position);
    link.save({ game: game.link(), move: player.position, square: undefined, tool: undefined });
    player.play();
  }

  /** @param {number} square @param {boolean} add */
  function edit(square, add) {
    if (add || game.count(0, square) > 0) editor.edit(square, add);
    else link.save({ square });
  }

  /** @param {Point} at */
  function tap(at) {
    const { square } = view.hit(at);
    if (tool() === "jump") select(square === selected() ? undefined : square);
    else edit(square, tool() === "add");
  }

  /** @param {string} key */
  function key(key) {
    const square = selected();
    const first = view.facts().pieces[0]?.[0] ?? 0;
    const offer = (/** @type {number} */ index) => () => {
      const jump = square !== undefined && game.offers(player.position, square)[index]?.jump;
      if (jump) attempt(jump);
    };
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = {
      ArrowLeft: () => select(square === undefined ? first : square - 1),
      ArrowRight: () => select(square === undefined ? first : square + 1),
      Undo: undo,
      Redo: () => player.step(1),
      Escape: square === undefined ? undefined : () => select(undefined),
      ...(tool() === "jump"
        ? { 1: offer(0), 2: offer(1), 3: offer(2), h: hint }
        : {
            ArrowUp: () => edit(square ?? first, true),
            ArrowDown: () => edit(square ?? first, false),
          }),
    };
    actions[key]?.();
    return actions[key] !== undefined || view.show.key(key);
  }

  function offers() {
    const square = selected();
    if (square === undefined || tool() !== "jump") return undefined;
    const buttons = game.offers(player.position, square).map(({ jump, refusal }, index) => {
      const look = (/** @type {Jump | undefined} */ at) => () => {
        preview = at;
        refresh();
      };
      const [onpointerenter, onpointerleave] = [look(refusal ? undefined : jump), look(undefined)];
      const label = [h("kbd", { "aria-hidden": "true" }, String(index + 1)), jumpText(jump)];
      return button(`offer-${index + 1}`, label, () => attempt(jump), {
        class: refusal ? "illegal" : jump.direction,
        "aria-description": refusal && refusalSentence(jump, refusal).text,
        "aria-keyshortcuts": index + 1,
        onpointerenter,
        onpointerleave,
      });
    });
    return h("div", { class: "offers", role: "group", "aria-label": t("play.offers") }, buttons);
  }

  /** @param {number} moves */
  function outcome(moves) {
    if (view.stepOf(moves)?.rule !== "chosen") return t("play.finished-for-you", { moves, par });
    return moves === par
      ? t("play.at-par", { moves })
      : t("play.over-par", { moves, par, over: moves - par });
  }

  /** @param {number} position @returns {Sentence} */
  function sentence(position) {
    if (tool() !== "jump")
      return {
        lead: t("play.edit-lead"),
        text: t(tool() === "add" ? "play.adding" : "play.removing"),
      };
    if (reply && position === player.told) return reply;
    const step = view.stepOf(position);
    if (position === player.position && isOver()) {
      return {
        lead: t("jumps.final-lead"),
        text: step ? outcome(position) : t("jumps.already-final"),
        tone: "good",
      };
    }
    if (!step) return { lead: t("play.start-lead"), text: t("play.goal"), how: t("play.start") };
    return stepSentence(step, view.madeIn(step, position), false);
  }

  function task() {
    const { position } = player;
    const off = isOver() || tool() !== "jump";
    const asked = link.isOn("remaining");
    return [
      cardHead(t("play.title")),
      h(
        "p",
        { id: "score", class: par < 10_000 ? "figure" : "figure long" },
        t("play.moves", { moves: position }),
        " ",
        h("small", {}, t("play.par", { par })),
      ),
      isOver() && position > 0 && judgement(true, outcome(position)),
      !isOver() &&
        asked &&
        h(
          "p",
          { id: "remaining", "data-announce": true },
          t("play.remaining", { moves: game.remaining(position) }),
        ),
      row(
        button("hint", t("play.hint-button"), hint, { off }),
        button("ask-remaining", t("play.ask-remaining"), () => link.toggle("remaining"), {
          "aria-pressed": String(asked),
        }),
        button("finish", t("play.finish"), finish, { off }),
      ),
      row(
        button("undo", t("play.undo"), undo, { off: position === 0 && !editor.canUndo() }),
        button("redo", t("play.redo"), () => player.step(1), { off: position === game.moves() }),
        button("restart", t("play.restart"), () => player.seek(0), { off: position === 0 }),
      ),
    ];
  }

  return {
    ...view.show,
    ...boardInput(context, board),
    game,
    par,
    isOver,
    sentence,
    key,
    start: linkedPosition(link, "move", game.moves()) ?? game.moves(),
    onMove(/** @type {number} */ position) {
      reply = preview = hinted = undefined;
      link.save({ move: unless(position, game.moves()), ...(position > 0 && { tool: undefined }) });
    },
    boardText: () => prose(view.show.boardText(), t("play.keys")),
    gestures: { ...view.show.gestures, tap },
    overlay: () => [view.show.overlay(), offers()],
    options: view.switches,
    task: () => [task(), editor.controls()],
    steps: () => [cardHead(t("play.your-moves")), view.list.render()],
    result: resultCard(link, board, isOver),
  };
}
