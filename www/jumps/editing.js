// Changing the board that a game starts from: piece by piece, or at random.

import { unless } from "../links/link.js";
import { readErrorText } from "../reading-words.js";
import { button, segments } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { notify } from "../shell/notice.js";
import { JumpsBoard } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { viewText } from "./camera.js";
import { useBoard } from "./input.js";

/** @import { Patch } from "../links/link.js" */
/** @import { Context } from "../shell/show.js" */
/** @import { Camera } from "./camera.js" */

const TOOLS = /** @type {const} */ (["jump", "add", "remove"]);
const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @type {{ before: Patch, after: string | undefined }[]} The edits that led to the board on stage. */
let edits = [];

/** @param {Context} context @param {JumpsBoard} board @param {Camera} camera */
export function editing(context, board, camera) {
  const { link, player } = context;
  const tool = () => link.choice("tool", TOOLS) ?? "jump";
  tool();
  if (edits.at(-1)?.after !== link.get("board")) edits = [];

  /** @param {number} square @param {boolean} add */
  function edit(square, add) {
    try {
      const edited = board.edited(square, add);
      const before = Object.fromEntries(
        ["board", "preset", "game"].map((key) => [key, link.get(key)]),
      );
      edits.push({ before, after: edited.link() });
      // The view is pinned, or the squares would slide away under the pointer.
      useBoard(
        context,
        edited,
        { square, view: viewText(camera.view) },
        edits.length === 1 ? "push" : "replace",
      );
    } catch (error) {
      notify([readErrorText(error)], "error");
    }
  }

  /** Brings back the board before the last edit, with the game that was played on it. */
  function undo() {
    const before = edits.pop()?.before;
    if (before)
      link.change(
        { ...before, move: undefined, ...(before.game && { tool: undefined }) },
        "replace",
      );
  }

  function controls() {
    const tools = TOOLS.map((name) => /** @type {[string, string]} */ ([name, t(`tool.${name}`)]));
    const deal = (/** @type {typeof LEVELS[number]} */ level) =>
      useBoard(context, JumpsBoard.random(level, Math.random() * 2 ** 32), { tool: undefined });
    const levels = LEVELS.map((level) =>
      button(`random-${level}`, t(`level.${level}`), () => deal(level)),
    );
    const label = t("level.label");
    return [
      segments("tool", t("tool.label"), tools, tool(), (name) => {
        if (name !== "jump") player.seek(0);
        link.save({ tool: unless(name, "jump") });
      }),
      h(
        "div",
        { class: "row", role: "group", "aria-label": label },
        h("span", { class: "hint" }, label),
        levels,
      ),
    ];
  }

  return { tool, edit, undo, controls, canUndo: () => edits.length > 0 };
}
