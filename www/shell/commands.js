// What keys, pastes and dropped files do, in any mode.

import { openHelp } from "../dialogs/help.js";
import { fragmentIn } from "../links/fragment.js";
import { t } from "../words.js";
import { ZOOM_STEP } from "./cards.js";
import { byId } from "./dom.js";
import { isTextField, listenToKeys } from "./keys.js";
import { notify } from "./notice.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function listenToCommands(app) {
  const { player } = app;
  /** @param {number} direction */
  const page = (direction) => {
    const [first, last] = app.show?.span ?? [0, player.end];
    const { position } = player;
    const hasStep =
      position >= first && position <= last && position !== (direction > 0 ? last : first);
    if (hasStep) player.step(direction);
    else app.show?.beyond?.(direction);
  };
  /** @type {Record<string, () => unknown>} */
  const commands = {
    " ": () => player.toggle(),
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    PageUp: () => page(-1),
    PageDown: () => page(1),
    Home: () => player.seek(0),
    End: () => player.seek(player.end),
    "-": () => app.transport.shiftSpeed(-1),
    "−": () => app.transport.shiftSpeed(-1),
    "+": () => app.transport.shiftSpeed(1),
    "=": () => app.transport.shiftSpeed(1),
    z: () => app.show?.gestures?.zoom?.(ZOOM_STEP),
    x: () => app.show?.gestures?.zoom?.(1 / ZOOM_STEP),
    i: () => app.switches.toggle("invariant"),
    s: () => app.switches.toggle("steps"),
    r: () => app.switches.toggle("result"),
    p: () => app.present(app.layout !== "present"),
    "?": () => openHelp(app),
  };
  listenToKeys((key, inTransport) => {
    if (key === "Escape" && app.layout === "present") app.present(false);
    const isPlayers = inTransport && key.startsWith("Arrow");
    if (!isPlayers && app.show?.key?.(key) === true) return true;
    commands[key]?.();
    return key in commands;
  });

  /** @param {string | Blob} source */
  const receive = (source) => {
    if (app.show?.receive) app.show.receive(source);
    else notify([t("field.nowhere")]);
  };
  addEventListener("paste", (event) => {
    if (isTextField(event.target) || byId("dialog").matches("[open]")) return;
    const source = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    const fragment = typeof source === "string" && fragmentIn(source);
    if (fragment) app.follow(fragment);
    else if (source) receive(source);
  });

  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    const [file, second] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    if (second) notify([t("field.one-file")], "error");
    else receive(file);
  });
}
