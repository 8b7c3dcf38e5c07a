// The bar under the stage: the player's buttons, the scrubber, the counter and the speed.

import { unless } from "../links/link.js";
import { grouped, raised, t } from "../words.js";
import { iconButton, numberBox, select } from "./controls.js";
import { h } from "./dom.js";

/** @import { Link } from "../links/link.js" */
/** @import { Player, Track } from "./player.js" */

const POWERS = Array.from({ length: 11 }, (_, index) => 10 ** (index + 5));
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, ...POWERS];
/** The fastest speed on offer plays any timeline in about this many seconds or fewer. */
const QUICKEST_PLAY = 20;
const MOST_COLOUR_BANDS = 400;

export class Transport {
  #player;
  #link;
  /** @type {HTMLInputElement} */
  #scrubber;
  #painted = "";

  /** @param {Player} player @param {Link} link */
  constructor(player, link) {
    this.#player = player;
    this.#link = link;
    const oninput = () => player.seek(player.track?.scrubber.position(+this.#scrubber.value) ?? 0);
    this.#scrubber = h("input", { id: "scrubber", type: "range", min: 0, oninput });
  }

  /** Forgets the scrubber's colours, for a new track. */
  reset() {
    this.#painted = "";
  }

  /** @param {number} direction */
  shiftSpeed(direction) {
    const speeds = this.#speeds();
    this.#setSpeed(speeds[speeds.indexOf(this.#player.speed) + direction] ?? this.#player.speed);
  }

  render() {
    const player = this.#player;
    const { track, position, playing, end } = player;
    if (!track) return [];
    this.#updateScrubber(track);
    const [atStart, atEnd] = [{ off: position === 0 }, { off: position === end }];
    const speeds = this.#speeds().map(
      (speed) => /** @type {[string, string]} */ ([String(speed), speedText(speed)]),
    );
    const playback = playing ? "pause" : "play";
    return [
      iconButton("first", t("player.first"), () => player.seek(0), atStart),
      iconButton("back", t("player.back"), () => player.step(-1), atStart),
      iconButton(playback, t(`player.${playback}`), () => player.toggle(), {
        id: "play",
        off: end === 0,
      }),
      iconButton("forward", t("player.forward"), () => player.step(1), atEnd),
      iconButton("last", t("player.last"), () => player.seek(player.end), atEnd),
      this.#scrubber,
      this.#counter(track),
      select("speed", t("player.speed"), speeds, String(player.speed), (speed) =>
        this.#setSpeed(+speed),
      ),
    ];
  }

  /** @param {Track} track */
  #counter({ counter }) {
    // Playing would overwrite what is being typed, so the box pauses it, and then holds still.
    const onfocusin = () => this.#player.playing && this.#player.pause();
    const onpointerdown = onfocusin;
    const total = counter.total();
    const goTo = (/** @type {number} */ value) => {
      if (value < 0 || value > total) return t(`player.no-${counter.unit}`, { value, total });
      this.#player.seek(counter.position(value));
    };
    const value = counter.value(this.#player.position);
    const box = numberBox(
      "go-to",
      t(`player.go-to-${counter.unit}`),
      value,
      goTo,
      Math.max(2, grouped(total).length - Math.floor(String(total).length / 6)),
    );
    const of =
      !counter.isSecret && h("span", { id: "total" }, t(`player.of-${counter.unit}`, { total }));
    return h(
      "span",
      { class: total < 1e6 ? "counter" : "counter long", onfocusin, onpointerdown },
      t(`player.${counter.unit}`),
      box,
      of,
    );
  }

  /** @param {Track} track */
  #updateScrubber(track) {
    const { scrubber, counter } = track;
    const { position } = this.#player;
    const [count, stop, input] = [scrubber.count(), scrubber.at(position), this.#scrubber];
    input.max = String(count);
    input.value = String(stop);
    input.ariaLabel = t("player.scrubber");
    input.ariaValueText = `${t(`player.${counter.unit}`)} ${grouped(counter.value(position))} ${t(`player.of-${counter.unit}`, { total: counter.total() })}`;
    // The colours of steps still to come would give them away.
    const shown = this.#link.isOn("steps") ? 1 : stop / Math.max(count, 1);
    input.style.setProperty("--shown", `${100 * shown}%`);
    const painting = `${count} ${count > 0 && track.colour(count)}`;
    if (painting !== this.#painted) input.style.setProperty("--bands", bands(track, count));
    this.#painted = painting;
  }

  #speeds() {
    const steps = this.#player.track?.stops.count() ?? 0;
    const needed = Math.max(10, steps / QUICKEST_PLAY, this.#player.speed);
    return SPEEDS.slice(0, SPEEDS.findIndex((speed) => speed >= needed) + 1 || undefined);
  }

  /** @param {number} speed */
  #setSpeed(speed) {
    this.#player.setSpeed(speed);
    this.#link.save({ speed: unless(speed, 1) });
  }
}

/** @param {number} speed */
function speedText(speed) {
  return speed < 10 ** 5 ? `${speed}×` : `10${raised(Math.round(Math.log10(speed)))}×`;
}

/** @param {Track} track @param {number} count */
function bands(track, count) {
  const parts = Math.min(count, MOST_COLOUR_BANDS);
  if (parts === 0) return "none";
  const stops = Array.from({ length: parts }, (_, part) => {
    const colour = track.colour(Math.ceil(((part + 1) * count) / parts));
    return `${colour} ${(100 * part) / parts}% ${(100 * (part + 1)) / parts}%`;
  });
  return `linear-gradient(90deg, ${stops.join(",")})`;
}
