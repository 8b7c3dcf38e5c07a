// The position that a link asks for.

import { t } from "../words.js";
import { notify } from "./notice.js";

/** @import { Link } from "../links/link.js" */

/**
 * A number past the end opens the end, and says so.
 * @param {Link} link
 * @param {"move" | "round" | "moves"} key
 * @param {number} last
 */
export function linkedPosition(link, key, last) {
  const value = link.integer(key);
  if (value === undefined || value <= last) return value;
  notify([t("link.past-end", { key, value, last })]);
  return last;
}
