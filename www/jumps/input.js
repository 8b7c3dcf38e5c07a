// The board: from the link, a preset, or text.

import { closeDialog, openDialog } from "../dialogs/dialog.js";
import { DamagedLink } from "../links/fragment.js";
import { unless, without } from "../links/link.js";
import { noteText, readErrorText } from "../reading-words.js";
import { button, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { notify } from "../shell/notice.js";
import { TextField } from "../shell/text-field.js";
import { breathe, readInSlices, working } from "../shell/work.js";
import { BoardReader, JumpsBoard } from "../wasm/invariant_lab.js";
import { t } from "../words.js";

/** @import { Patch } from "../links/link.js" */
/** @import { Context } from "../shell/show.js" */

/** What belongs to one board, and goes with it.  */
const FORGOTTEN = without([
  "board",
  "preset",
  "move",
  "game",
  "by",
  "view",
  "follow",
  "speed",
  "square",
]);

/** @type {{ text: string, board: JumpsBoard } | undefined} Text that was typed over a board but not used. */
let draft;

/** @param {string} text */
export const readBoard = (text) => readInSlices(text, new BoardReader());

/** @param {Context} context */
export async function openBoard({ link, shelf }) {
  const text = link.get("board");
  if (text === undefined) {
    const preset = link.choice("preset", JumpsBoard.presets()) ?? "example";
    return shelf.get(["preset", preset], () => JumpsBoard.preset(preset));
  }
  const board = await shelf.get(["board", text], async () => {
    const read = await readBoard(text).catch((error) => {
      throw new DamagedLink("board", () => readErrorText(error));
    });
    notify(
      read
        .notes()
        .filter(({ kind }) => kind !== "outside-contest")
        .map(noteText),
    );
    return read;
  });
  await breathe();
  return board;
}

/**
 * Puts a new board on stage, and takes charge of freeing it.
 * @param {Context} context
 * @param {JumpsBoard} board
 * @param {Patch} [patch]
 * @param {"push" | "replace"} [history]
 */
export function useBoard({ link, shelf }, board, patch = {}, history = "push") {
  const text = board.link();
  shelf.offer(["board", text], board);
  return link.change({ ...FORGOTTEN, board: text, ...patch }, history);
}

/**
 * The toolbar's controls for the board, and what a paste or a dropped file does.
 * @param {Context} context
 * @param {JumpsBoard} board
 */
export function boardInput(context, board) {
  const { link } = context;

  /** @param {string} text */
  function newField(text) {
    const accept = (/** @type {string} */ typed) =>
      working(async () => {
        const read = await readBoard(typed);
        const notes = read.notes().map(noteText);
        await breathe();
        isUsed = true;
        closeDialog();
        await useBoard(context, read);
        if (notes.length > 0) notify(notes);
      });
    let isUsed = false;
    const words = { label: t("board.label"), placeholder: "2\n0 5\n3 3", action: t("board.use") };
    const field = new TextField({ id: "board", ...words, text, accept });
    const open = () => {
      openDialog(
        "editor",
        t("board.edit"),
        [field.element, h("p", { class: "hint" }, t("board.hint"))],
        () => {
          draft = isUsed ? undefined : { text: field.text, board };
        },
      );
      field.selectAll();
    };
    return { field, open };
  }

  /** @type {ReturnType<typeof newField> | undefined} */
  let editor;
  const isOpen = () => Boolean(editor?.field.element.closest("[open]"));
  const edit = () => {
    editor = newField(draft?.board === board ? draft.text : board.text());
    editor.open();
  };

  /** @param {string | Blob} source */
  async function receive(source) {
    if (isOpen()) return void editor?.field.receive(source);
    editor = newField("");
    if (!(await editor.field.receive(source))) editor.open();
  }

  function toolbar() {
    const isOwn = link.get("board") !== undefined;
    /** @type {[string, string][]} */
    const choices = JumpsBoard.presets().map((preset) => [preset, t(`preset.${preset}`)]);
    if (isOwn) choices.unshift(["", t("preset.own")]);
    const choose = (/** @type {string} */ preset) =>
      link.change({ ...FORGOTTEN, preset: unless(preset, "example") });
    const chosen = isOwn ? "" : (link.get("preset") ?? "example");
    return [
      select("preset", t("preset.label"), choices, chosen, choose),
      button("edit-board", t("board.edit"), edit),
    ];
  }

  return { toolbar, receive, isOpen };
}
