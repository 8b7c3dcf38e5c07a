// Play mode, in three roles.

import { unless } from "../links/link.js";
import { segments } from "../shell/controls.js";
import { t } from "../words.js";
import { FROM_THE_START, gridInput } from "./input.js";
import { magician } from "./magician.js";
import { room } from "./room.js";
import { spectator } from "./spectator.js";

/** @import { Context, Show } from "../shell/show.js" */

const ROLES = { spectator, room, magician };
const NAMES = /** @type {const} */ (["spectator", "room", "magician"]);
const USUAL_SIZE = 3;

/** @param {Context} context @returns {Promise<Show>} */
export async function play(context) {
  const { link } = context;
  const input = gridInput(link, USUAL_SIZE);
  const role = link.choice("role", NAMES) ?? "spectator";
  const show = await ROLES[role](context, input.size, input.rules);
  const choices = NAMES.map((name) => /** @type {[string, string]} */ ([name, t(`role.${name}`)]));
  const choose = (/** @type {string} */ name) =>
    link.change({ ...FROM_THE_START, role: unless(name, "spectator") });
  return {
    ...show,
    toolbar: input.controls,
    task: () => [segments("role", t("role.label"), choices, role, choose), show.task()],
  };
}
