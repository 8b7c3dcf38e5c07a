// The header, the row of modes and the options that every mode has.

import { openExport } from "../dialogs/export.js";
import { openHelp, openRules } from "../dialogs/help.js";
import { openShare } from "../dialogs/share.js";
import { unless } from "../links/link.js";
import { LANGUAGES, nextLanguage, t } from "../words.js";
import { button, labelled, segments, select } from "./controls.js";
import { byId, h } from "./dom.js";

/** @import { App } from "../app.js" */
/** @import { Mode } from "./show.js" */

/** @type {Mode[]} */
export const MODES = ["learn", "watch", "play", "check"];

/** @param {App} app */
export function header(app) {
  const { link, puzzle, show } = app;
  const quiet = { class: "plain" };
  const title = h("h1", {}, "Invariant Lab");
  if (app.layout !== "full") {
    const isShown = app.switches.isOn("invariant");
    const label = t(isShown ? "header.hide-invariant" : "header.show-invariant");
    const actions = [
      show?.invariant &&
        button("toggle-invariant", label, () => app.switches.toggle("invariant"), quiet),
      app.layout === "present"
        ? button("present", t("header.leave"), () => app.present(false), quiet)
        : button("leave-embed", t("header.open"), () => app.openInFull(), quiet),
    ];
    return [
      title,
      h("p", { class: "puzzle-name" }, t(`${puzzle.name}.name`)),
      h("div", { class: "actions" }, actions),
    ];
  }
  const tabs = app.puzzles.map(({ name }) => {
    const label = [t(`${name}.name`), " ", h("small", {}, t(`${name}.origin`))];
    const attributes = { class: "tab", "aria-current": name === puzzle.name && "page" };
    return button(
      `puzzle-${name}`,
      label,
      () => name === app.puzzle.name || app.switchPuzzle(name),
      attributes,
    );
  });
  const lang = nextLanguage();
  const other = LANGUAGES[lang];
  const actions = [
    button("present", t("header.present"), () => app.present(true), quiet),
    button("share", t("header.share"), () => openShare(app), quiet),
    button("export", t("header.export"), () => openExport(app), quiet),
    button("language", other?.["language.name"], () => link.change({ lang }, "replace"), {
      ...quiet,
      lang: other?.["language.tag"],
    }),
    button("help", t("header.help"), () => openHelp(app), quiet),
  ];
  return [
    title,
    h("nav", { "aria-label": t("header.puzzles") }, tabs),
    h("div", { class: "actions" }, actions),
  ];
}

/** @param {App} app */
export function toolbar(app) {
  const modes = MODES.map((mode) => /** @type {[Mode, string]} */ ([mode, t(`mode.${mode}`)]));
  const placeMenu = () => {
    const { bottom, right } = byId("open-options").getBoundingClientRect();
    byId("options").style.setProperty("--top", `${bottom + scrollY}px`);
    byId("options").style.setProperty("--right", `${right}px`);
  };
  return [
    segments("mode", t("mode.label"), modes, app.mode, (mode) => app.switchMode(mode)),
    app.show?.toolbar?.(),
    button("open-rules", t("rules.button"), () => openRules(app.puzzle)),
    button("open-options", t("options.button"), placeMenu, {
      class: "menu",
      popovertarget: "options",
    }),
  ];
}

/** @param {App} app */
export function options({ link, show }) {
  const themes = /** @type {const} */ (["system", "light", "dark"]).map(
    (theme) => /** @type {[string, string]} */ ([theme, t(`theme.${theme}`)]),
  );
  const choose = (/** @type {string} */ theme) => link.save({ theme: unless(theme, "system") });
  const label = t("theme.label");
  return [
    show?.options?.(),
    labelled(label, select("theme", label, themes, link.get("theme") ?? "system", choose)),
  ];
}
