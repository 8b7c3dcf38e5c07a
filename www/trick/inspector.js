// Pointing at a picture, by pointer or by keys, to hear its story.

import { h } from "../shell/dom.js";
import { t } from "../words.js";
import { HEADINGS } from "./grid.js";
import { pictureText } from "./sentences.js";

/** @import { Context, Gestures } from "../shell/show.js" */
/** @import { TrickStage } from "../wasm/invariant_lab.js" */
/** @import { Grid } from "./grid.js" */

export class Inspector {
  /** @type {number | undefined} */
  picture;
  /** @type {"pointer" | "touch" | "keys"} */
  #means = "pointer";
  #context;
  #stage;

  /** @param {Context} context @param {TrickStage} stage */
  constructor(context, stage) {
    this.#context = context;
    this.#stage = stage;
  }

  /**
   * The parts of a show that it takes over.
   * @param {Grid} view
   * @param {(picture: number) => void} [choose] what a click, a second tap or Enter does
   */
  attach(view, choose) {
    // A teacher points at pictures while talking. That must not tell the answer, or change the plan.
    const isPresenting = () => this.#context.link.get("present") === "1";
    /** @type {Gestures} */
    const gestures = {
      ...view.show.gestures,
      hover: (at) => isPresenting() || this.#point(at && view.hit(at), "pointer"),
      focus: (focused) => this.#point(focused ? (this.picture ?? 1) : undefined, "keys"),
      tap: (at, byTouch) => {
        const picture = view.hit(at);
        const asksTwice = byTouch || isPresenting();
        if (picture !== undefined && (!asksTwice || picture === this.picture)) choose?.(picture);
        this.#point(picture, asksTwice ? "touch" : "pointer");
      },
    };
    const key = (/** @type {string} */ name) => {
      const heading = name.startsWith("Shift+") && HEADINGS[name.slice("Shift+".length)];
      const { picture } = this;
      if (heading) {
        const next = picture === undefined ? 1 : (this.#stage.beside(picture, heading) ?? picture);
        this.#point(next, "keys");
        view.bringIntoView(next);
      } else if (name === "Enter" && picture !== undefined && choose) choose(picture);
      else return view.show.key(name);
      return true;
    };
    // It stays in the page while empty, so that a screen reader hears it change.
    const panel = h("div", { id: "inspector", role: "status" });
    const overlay = () => {
      const lines = this.#lines(choose !== undefined);
      if (lines.map((line) => line.textContent).join("") !== panel.textContent)
        panel.replaceChildren(...lines);
      return view.overlay(panel);
    };
    return { gestures, key, overlay };
  }

  /** @param {number | undefined} picture @param {"pointer" | "touch" | "keys"} means */
  #point(picture, means) {
    if (picture === this.picture) return;
    this.picture = picture;
    this.#means = means;
    this.#context.refresh();
  }

  /** @param {boolean} canChoose */
  #lines(canChoose) {
    if (this.picture === undefined) return [];
    const hints = [
      this.#means === "keys" && t("picture.keys"),
      canChoose && t(`picture.end-by-${this.#means}`),
    ];
    return [
      h("strong", {}, t("picture.name", { picture: String(this.picture) })),
      ...pictureText(this.#stage, this.#context.player.position, this.picture).map((text) =>
        h("p", {}, text),
      ),
      ...hints.flatMap((hint) => (hint ? [h("p", { class: "hint" }, hint)] : [])),
    ];
  }
}
