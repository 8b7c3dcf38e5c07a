// What both Check modes share: the text under judgement, its field, and the head of the verdict.

import { readErrorText } from "../reading-words.js";
import { checkLength } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { judgement } from "./cards.js";
import { h } from "./dom.js";
import { TextField, withLineBreaks } from "./text-field.js";

/** @import { Link, Patch } from "../links/link.js" */
/** @import { JumpsVerdict, TrickVerdict } from "../wasm/invariant_lab.js" */
/** @import { Sentence } from "./show.js" */

/**
 * Judges the link's text. One that cannot be read has no verdict, and shows its error in the field.
 * @template T
 * @param {Link} link
 * @param {object} check
 * @param {"answer" | "plan"} check.key
 * @param {string} check.placeholder
 * @param {(text: string) => Promise<T>} check.judge throws the core's `ReadError`
 * @param {Patch} check.forget the keys that a new text outdates
 * @param {(judged: T) => void} [check.onChecked] once the new text's show is on stage
 */
export async function checkedText(link, { key, placeholder, judge, forget, onChecked }) {
  const text = link.get(key);
  const field = new TextField({
    id: key,
    label: t(`check.${key}`),
    action: t("check.button"),
    placeholder,
    text: link.get("draft") ?? text ?? "",
    onEdit: (draft) => link.save({ draft: withLineBreaks(draft) === text ? undefined : draft }),
    async accept(next) {
      checkLength(next.length);
      await link.change({ ...forget, [key]: next, draft: undefined });
      const judged = await judgeLinked();
      if (judged) onChecked?.(judged);
    },
  });
  /** @returns {Promise<T | undefined>} */
  async function judgeLinked() {
    const linked = link.get(key);
    try {
      return linked === undefined ? undefined : await judge(linked);
    } catch (error) {
      field.showError(readErrorText(error));
      return undefined;
    }
  }
  const judged = await judgeLinked();
  const render = () => [
    field.element,
    judged &&
      link.get("draft") !== undefined &&
      h("p", { id: "edited", class: "callout" }, t("check.edited")),
  ];
  return {
    judged,
    text: text ?? "",
    render,
    receive: (/** @type {string | Blob} */ source) => field.receive(source),
  };
}

/**
 * The verdict in words, with its code as the command line prints it.
 * @param {JumpsVerdict | TrickVerdict} verdict
 * @param {Sentence} sentence
 */
export function verdictHead(verdict, { lead, text, tone }) {
  const code =
    verdict.kind === "wrong" ? verdict.fault.code : verdict.kind === "format" && "format";
  const head = judgement(tone === "good", lead);
  if (code) head.append(" ", h("code", {}, code));
  return [head, h("p", {}, text)];
}
