// Puts a show's parts into the frame that both puzzles share.

import { t } from "../words.js";
import { sentenceParts, sentenceText } from "./cards.js";
import { byId, patch } from "./dom.js";
import { keepingFocus } from "./focus.js";

/** @import { Child } from "./dom.js" */
/** @import { Player } from "./player.js" */
/** @import { Show } from "./show.js" */
/** @import { Transport } from "./transport.js" */

const CARDS = /** @type {const} */ (["task", "invariant", "steps", "result"]);
/** Words that change faster than this cannot be read, and would only cost frames. */
const RACING_UPDATE_MS = 100;
/** A screen reader hears a step only once the stepping has stopped. */
const ANNOUNCE_MS = 250;

/** A long sentence shrinks, so that the picture and the transport never move from step to step. */
function fitSentence() {
  const sentence = byId("sentence");
  for (const scale of [1, 0.88, 0.76, 0.64]) {
    sentence.style.setProperty("--fit", String(scale));
    if (sentence.scrollHeight <= sentence.clientHeight) break;
  }
}

export class Frame {
  #player;
  #transport;
  #showsCard;
  #updatedAt = 0;
  #announcing = 0;

  /** @param {Player} player @param {Transport} transport @param {(card: string) => boolean} showsCard */
  constructor(player, transport, showsCard) {
    this.#showsCard = showsCard;
    this.#player = player;
    this.#transport = transport;
  }

  /**
   * Drops the last show's elements, whose handlers hold that show, and renders the new one.
   * @param {() => void} render
   */
  replace(render) {
    keepingFocus(() => {
      for (const id of [...CARDS, "header", "toolbar", "options", "overlay", "transport"]) {
        patch(byId(id), []);
      }
      this.#transport.reset();
      render();
    });
  }

  /** The parts that no step changes. @param {Record<"header" | "toolbar" | "options", Child>} parts */
  renderControls(parts) {
    keepingFocus(() => {
      for (const [id, children] of Object.entries(parts)) patch(byId(id), children);
    });
    // The role makes a screen reader pass the arrow keys on.
    Object.assign(byId("stage"), { role: "application", ariaLabel: t("stage.label") });
  }

  /** @param {Show} show */
  renderStep(show) {
    const player = this.#player;
    if (player.racing && performance.now() - this.#updatedAt < RACING_UPDATE_MS) return;
    this.#updatedAt = performance.now();
    const sentence = show.sentence(player.told);
    keepingFocus(() => {
      for (const id of CARDS) patch(byId(id), this.#showsCard(id) && show[id]?.());
      patch(byId("sentence"), sentenceParts(sentence));
      if (!player.playing) patch(byId("board-text"), show.boardText());
      patch(byId("overlay"), show.overlay?.());
      patch(byId("transport"), this.#transport.render());
    });
    fitSentence();
    clearTimeout(this.#announcing);
    if (player.playing) return;

    const reply = byId("task").querySelector("[data-announce]")?.textContent ?? "";
    const announce = () => patch(byId("announcer"), `${sentenceText(sentence)} ${reply}`.trim());
    this.#announcing = window.setTimeout(announce, ANNOUNCE_MS);
  }
}
