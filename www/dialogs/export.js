// Saving the picture or the animation, and printing.

import { encodeGif, LONGEST_GIF_SECONDS } from "../export/gif.js";
import { captionOf, pngOf, svgOf } from "../export/picture.js";
import { row } from "../shell/cards.js";
import { button, checkbox } from "../shell/controls.js";
import { byId, h, patch } from "../shell/dom.js";
import { download } from "../shell/output.js";
import { t } from "../words.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { App } from "../app.js" */

let withCaption = true;

/** @param {App} app */
export function openExport({ show, player, stage, puzzle }) {
  if (!show) return;
  player.seek(player.position);
  const counter = show.track?.counter;
  const name = counter
    ? `${puzzle.name}-${counter.unit}-${counter.value(player.position)}`
    : puzzle.name;
  const caption = (/** @type {number} */ position) =>
    withCaption ? captionOf(show, position) : "";
  const picture = () => ({
    show,
    paper: stage.paper,
    motion: player.motion,
    caption: caption(player.position),
  });
  const gifRow = row();
  let job = new AbortController();

  const offerGif = () =>
    patch(gifRow, button("export-gif", t("export.gif"), makeGif, { off: player.end === 0 }));
  const makeGif = async () => {
    job = new AbortController();
    const bar = h("progress", {
      id: "export-progress",
      value: 0,
      "aria-label": t("export.progress"),
    });
    patch(gifRow, [bar, button("export-cancel", t("export.cancel"), () => job.abort())]);
    byId("export-cancel").focus();
    const start = player.position < player.end ? player.position : 0;
    const report = (/** @type {number} */ done) => bar.setAttribute("value", String(done));
    const gif = await encodeGif({
      show,
      paper: stage.paper,
      start,
      caption,
      report,
      signal: job.signal,
    });
    if (gif) download(`${puzzle.name}.gif`, gif);
    offerGif();
    gifRow.querySelector("button")?.focus();
    stage.wake();
  };
  offerGif();

  const toggleCaption = () => {
    withCaption = !withCaption;
  };
  const content = [
    h("h3", {}, t("export.picture")),
    row(
      button(
        "export-png",
        t("export.png"),
        async () => download(`${name}.png`, await pngOf(picture())),
        { class: "primary" },
      ),
      button("export-svg", t("export.svg"), () =>
        download(`${name}.svg`, new Blob([svgOf(picture())], { type: "image/svg+xml" })),
      ),
      checkbox("export-caption", t("export.caption"), withCaption, toggleCaption),
    ),
    h("h3", {}, t("export.animation")),
    gifRow,
    h("p", { class: "hint" }, t("export.gif-hint", { seconds: LONGEST_GIF_SECONDS })),
    h("h3", {}, t("export.handout")),
    row(
      button("export-print", t("export.print"), () => {
        closeDialog();
        print();
      }),
      h("p", { class: "hint" }, t("export.print-hint")),
    ),
  ];

  openDialog("export", t("header.export"), content, () => job.abort());
}
