// The view of the strip: it follows the action until the reader takes it over.

import { reducedMotion } from "../shell/player.js";

/** @import { Link } from "../links/link.js" */
/** @import { Pace } from "../shell/show.js" */
/** @import { JumpsStage, StripView } from "../wasm/invariant_lab.js" */

/** How quickly the view closes on its target, per second. */
const EAGERNESS = 8;
/** The view moves once the action is this share of its width from the middle. */
const CALM_ZONE = 0.36;
/** Gliding further than this many widths would be a blur. */
const LONGEST_GLIDE = 3;

/** The share of the view that one key press pans. */
export const PAN_KEY_SHARE = 0.25;

/** @param {StripView} view */
export const viewText = ({ centre, across }) => `${+centre.toFixed(2)},${+across.toFixed(2)}`;

export class Camera {
  /** @type {StripView} */
  view = { centre: 0, across: 12 };
  isSettling = false;
  #stage;
  #link;
  /** @type {StripView | undefined} */
  #target;
  /** @type {StripView | undefined} The reader's own view. */
  #own;
  #width = 0;
  #action = 0;

  /** @param {JumpsStage} stage @param {Link} link */
  constructor(stage, link) {
    this.#stage = stage;
    this.#link = link;
    link.choice("follow", ["0", "1"]);
    const [centre, across] = link.numbers("view", 2) ?? [];
    if (centre !== undefined && across !== undefined) this.#own = { centre, across };
  }

  get isFollowing() {
    return this.#link.get("follow") !== "0" || !this.#own;
  }

  /** The view for the next picture. @param {number} width @param {number} action @param {Pace} [pace] */
  frame(width, action, pace) {
    const isNew = width !== this.#width;
    const target = this.#aim(width, action, pace?.racing ?? false);
    const { centre, across } = this.view;
    const gap = Math.abs(target.centre - centre) + Math.abs(target.across - across);
    const isFar =
      Math.abs(target.centre - centre) > LONGEST_GLIDE * Math.max(across, target.across);
    this.isSettling = !isNew && !isFar && !reducedMotion.matches && gap > target.across / width;
    const share = 1 - Math.exp(-EAGERNESS * (pace?.seconds ?? 0));
    this.view = this.isSettling
      ? {
          centre: centre + share * (target.centre - centre),
          across: across + share * (target.across - across),
        }
      : target;
    this.#target = target;
    this.#width = width;
    this.#action = action;
    return this.view;
  }

  /** @param {number} right in the paper's units */
  pan(right) {
    this.lookAt(this.view.centre - (right * this.view.across) / this.#width);
  }

  /** @param {number} centre */
  lookAt(centre) {
    this.view = this.#take({ centre, across: this.view.across }, false);
  }

  /** Zooms about `x`, or else about the action. @param {number} factor @param {number} [x] */
  zoom(factor, x) {
    const from = x === undefined ? (this.#target ?? this.view) : this.view;
    const { across } = this.#stage.bounded(this.#width, { ...from, across: from.across / factor });
    const followed = this.isFollowing ? this.#action : from.centre;
    const anchor = x === undefined ? followed : from.centre + (x / this.#width - 0.5) * from.across;
    const centre = anchor + ((from.centre - anchor) * across) / from.across;
    const keepsAction = Math.abs(this.#action - centre) < across / 2;
    const view = this.#take({ centre, across }, this.isFollowing && keepsAction);
    if (x !== undefined) this.view = view;
  }

  showWhole() {
    this.#take(this.#stage.whole(this.#width), true);
  }

  follow() {
    this.#action = Number.NaN;
    this.#link.save({ follow: undefined });
  }

  /** @param {StripView} view @param {boolean} following */
  #take(view, following) {
    const own = this.#stage.bounded(this.#width, view);
    this.#own = own;
    this.#target = own;
    this.#link.save({ view: viewText(own), follow: following ? undefined : 0 });
    return own;
  }

  /** @param {number} width @param {number} action @param {boolean} racing */
  #aim(width, action, racing) {
    const own = this.#own && this.#stage.bounded(width, this.#own);
    if (own && !this.isFollowing) return own;
    const whole = this.#stage.whole(width);
    const usual = own ?? (racing ? whole : this.#stage.home(width, action));
    const { across } = usual;
    const isAllInView =
      across >= whole.across && Math.abs(action - usual.centre) < across / 2 - 0.5;
    if (isAllInView && (!own || Math.abs(own.centre - whole.centre) <= across / 4)) return usual;
    const last = this.#target?.across === across ? this.#target : usual;
    const hasMoved = action !== this.#action || width !== this.#width;
    const hasLeft = hasMoved && Math.abs(action - last.centre) > CALM_ZONE * across;
    return { centre: hasLeft ? action : last.centre, across };
  }
}
