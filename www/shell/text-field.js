// A field for a board, an answer or a plan: typed, pasted, picked or dropped.

import { readErrorText } from "../reading-words.js";
import { FileDecoder } from "../wasm/invariant_lab.js";
import { t } from "../words.js";
import { button } from "./controls.js";
import { h, patch } from "./dom.js";
import { readInSlices } from "./work.js";

/** A browser takes seconds to lay out a long text, so the field shows only its start. */
const LONGEST_SHOWN = 8000;
const LONGEST_EDITED = 2_000_000;

/** In what is typed or pasted, `/` stands for a line break. @param {string} text */
export const withLineBreaks = (text) => text.replace(/\r\n?|\//g, "\n");

export class TextField {
  /** @type {HTMLTextAreaElement} */
  #area;
  #error;
  #rest = h("p", { class: "hint" });
  /** @type {string | undefined} The whole text, while the field shows only its start. */
  #long;
  #accept;

  /**
   * @param {object} field
   * @param {string} field.id
   * @param {string} field.label
   * @param {string} field.placeholder
   * @param {string} field.action the label of the button
   * @param {string} field.text
   * @param {(text: string) => Promise<unknown>} field.accept throws the core's `ReadError`
   * @param {(text: string) => void} [field.onEdit]
   */
  constructor({ id, label, placeholder, action, text, accept, onEdit }) {
    this.#accept = accept;
    this.#error = h("p", { id: `${id}-error`, class: "error", role: "alert" });
    this.#area = h("textarea", {
      id,
      placeholder,
      spellcheck: "false",
      autocapitalize: "off",
      wrap: "off",
      "aria-describedby": this.#error.id,
      oninput: () => onEdit?.(this.text),
      onpaste: (/** @type {ClipboardEvent} */ event) => this.#onPaste(event),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.submit();
      },
    });
    const onchange = async () => {
      for (const file of picker.files ?? []) await this.receive(file);
      picker.value = "";
    };
    const picker = h("input", { id: `${id}-file`, type: "file", hidden: true, onchange });
    const buttons = h(
      "div",
      { class: "row" },
      button(`${id}-submit`, action, () => this.submit(), { class: "primary" }),
      button(`${id}-open`, t("field.open"), () => picker.click()),
      picker,
    );
    const title = h("label", { for: id }, label);
    this.element = h(
      "div",
      { class: "field" },
      title,
      this.#area,
      this.#rest,
      this.#error,
      buttons,
    );
    this.setText(text);
  }

  get text() {
    return this.#long ?? this.#area.value;
  }

  selectAll() {
    this.#area.focus();
    this.#area.select();
    this.#area.scrollTop = 0;
  }

  /** @param {string} text @param {number} [longest] */
  setText(text, longest = LONGEST_SHOWN) {
    const isLong = text.length > longest;
    this.#long = isLong ? text : undefined;
    this.#area.readOnly = isLong;
    this.#area.value = isLong ? `${text.slice(0, LONGEST_SHOWN / 8)}…` : text;
    const edit = (/** @type {string} */ kept) => () => {
      this.setText(kept, LONGEST_EDITED);
      this.#area.focus();
    };
    const quiet = { class: "quiet" };
    patch(this.#rest, []);
    patch(
      this.#rest,
      isLong && [
        t("field.long", { count: text.length }),
        text.length <= LONGEST_EDITED &&
          button(`${this.#area.id}-all`, t("field.edit-all"), edit(text), quiet),
        button(`${this.#area.id}-clear`, t("field.clear"), edit(""), quiet),
      ],
    );
  }

  /** @param {string | undefined} message */
  showError(message) {
    this.#error.textContent = message ?? "";
    this.#area.ariaInvalid = message ? "true" : null;
  }

  /** @returns {Promise<boolean>} whether the text was accepted */
  submit() {
    return this.#attempt(() => this.#accept(withLineBreaks(this.text)));
  }

  /** Takes a whole new text. In a file, `/` is only itself. @param {string | Blob} source */
  receive(source) {
    if (typeof source === "string") {
      this.setText(source);
      return this.submit();
    }
    return this.#attempt(async () => {
      const text = await readInSlices(source, new FileDecoder());
      this.setText(text);
      await this.#accept(text);
    });
  }

  /** @param {() => Promise<unknown>} attempt */
  async #attempt(attempt) {
    try {
      await attempt();
      this.showError(undefined);
      return true;
    } catch (error) {
      this.showError(readErrorText(error));
      return false;
    }
  }

  /** A paste that replaces everything needs no further click. @param {ClipboardEvent} event */
  #onPaste(event) {
    const { value, selectionStart, selectionEnd } = this.#area;
    const source = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text") ?? "";
    const replacesAll = this.#long !== undefined || selectionEnd - selectionStart === value.length;
    if (replacesAll || source instanceof Blob) {
      event.preventDefault();
      this.receive(source);
    } else if (source.length > LONGEST_SHOWN) {
      event.preventDefault();
      this.setText(value.slice(0, selectionStart) + source + value.slice(selectionEnd));
      this.#area.dispatchEvent(new Event("input"));
    }
  }
}
