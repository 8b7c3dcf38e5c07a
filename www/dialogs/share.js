// A link to this moment, a snippet that embeds it, and the page as a file.

import { downloadPage, PAGE_FILE } from "../export/page-file.js";
import { fragmentIn, LONGEST_LINK, storedKeys } from "../links/fragment.js";
import { row } from "../shell/cards.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { copy, copyButton, download } from "../shell/output.js";
import { t } from "../words.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export async function openShare(app) {
  app.player.pause();
  const fragment = await app.fragment();
  const tooLong = storedKeys(fragment);
  const status = h("p", { id: "share-status", class: "hint", role: "status" });
  // A path on this computer would mean nothing to whoever gets the link.
  const isFile = !location.protocol.startsWith("http");
  const page = location.href.replace(/#.*/s, "");
  const link = isFile ? fragment : page + fragment;
  const embedded =
    (isFile ? PAGE_FILE : page) + (await app.fragment({ embed: 1, present: undefined }));
  const source = embedded.replaceAll("&", "&amp;").replaceAll('"', "%22");
  const snippet = `<iframe src="${source}" width="960" height="600" style="border:0;max-width:100%" title="Invariant Lab" allow="fullscreen"></iframe>`;

  openDialog("share", t("header.share"), [
    tooLong.length > 0
      ? await asFiles(app, tooLong)
      : [
          copyable("share-link", t("share.link"), link),
          status,
          isFile && h("p", { class: "hint" }, t("share.from-file")),
          copyable("share-embed", t("share.embed"), snippet),
        ],
    pasteForm(app),
    h("h3", {}, t("share.offline")),
    row(
      button("download-page", t("share.download"), downloadPage),
      h("p", { class: "hint" }, t("share.offline-hint")),
    ),
  ]);
  if (tooLong.length === 0)
    status.textContent = t((await copy(link)) ? "share.copied" : "copy.refused");
}

/** @param {string} id @param {string} label @param {string} value */
function copyable(id, label, value) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    id,
    type: "text",
    readonly: true,
    value,
    onfocus: () => input.select(),
  });
  return [
    h("h3", {}, h("label", { for: id }, label)),
    row(
      input,
      copyButton(`${id}-copy`, t("copy.button"), () => value),
    ),
  ];
}

/** @param {App} app @param {string[]} keys */
async function asFiles({ puzzle, link }, keys) {
  const files = await Promise.all(keys.map((key) => puzzle.asFile(key, link.get(key) ?? "")));
  const buttons = files.map(([name, text], index) =>
    button(`share-file-${index}`, t("file.save", { name }), () => download(name, text), {
      class: "primary",
    }),
  );
  return [
    h("p", { id: "share-status" }, t("share.too-long", { limit: LONGEST_LINK })),
    row(buttons),
  ];
}

/** @param {App} app */
function pasteForm(app) {
  const error = h("p", { id: "open-link-error", class: "error", role: "alert" });
  const attributes = {
    id: "open-link",
    type: "text",
    placeholder: "#jumps?board=0:5,3:3",
    autocomplete: "off",
  };
  const input = h("input", { ...attributes, "aria-describedby": error.id });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const fragment = fragmentIn(input.value);
    error.textContent = fragment ? "" : t("share.not-a-link");
    if (!fragment) return;
    closeDialog();
    app.follow(fragment);
  };
  const form = h("form", { class: "row", onsubmit }, input, h("button", {}, t("share.open")));
  return [h("h3", {}, h("label", { for: input.id }, t("share.paste"))), form, error];
}
