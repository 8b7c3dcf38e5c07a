// The Help dialog, which lists the keyboard shortcuts.

import { Fragment } from "preact";
import type { Puzzle } from "../base/puzzle.ts";
import { t } from "../locales/words.ts";
import { Checkbox } from "./Button.tsx";
import { useApp } from "./context.ts";
import { Dialog } from "./Dialog.tsx";

const SHARED_KEYS: Puzzle["input"]["help"] = [
  ["Space", "keys.play"],
  ["← →", "keys.step"],
  ["PageUp PageDown", "keys.remote"],
  ["Home End G", "keys.ends"],
  ["− +", "keys.speed"],
  ["I C S R", "keys.reveal"],
  ["Z X 0", "keys.zoom"],
  ["Ctrl+Z Ctrl+Y", "keys.undo"],
  ["L", "keys.replay"],
  ["P", "keys.present"],
  ["B .", "keys.blank"],
  ["F5", "keys.full-screen"],
  ["Esc", "keys.cancel"],
  ["A", "mine.add"],
  ["?", "keys.help"],
];

const KeyList = ({ title, keys }: { title: string; keys: Puzzle["input"]["help"] }) => (
  <section>
    <h3>{title}</h3>
    <dl class="keys">
      {keys.map(([names, meaning]) => (
        <Fragment key={meaning}>
          <dt>
            {names.split(" ").map((name) => (
              <kbd translate={false} key={name}>
                {name}
              </kbd>
            ))}
          </dt>
          <dd>{t(meaning)}</dd>
        </Fragment>
      ))}
    </dl>
  </section>
);

export function Help() {
  const { app, puzzle, dispatch } = useApp();
  const toggleLetters = () =>
    dispatch((state) => ({ ...state, hasLetterShortcuts: !state.hasLetterShortcuts }));
  return (
    <Dialog title={t("header.help")} isWide>
      <p>{t("help.modes")}</p>
      <div class="columns">
        <KeyList title={t("help.keys")} keys={SHARED_KEYS} />
        <KeyList title={t(`${puzzle.name}.name`)} keys={puzzle.input.help} />
      </div>
      <p class="hint">{t("help.input")}</p>
      <Checkbox id="letter-keys" isChecked={app.hasLetterShortcuts} onToggle={toggleLetters}>
        {t("help.letters")}
      </Checkbox>
      <details>
        <summary>{t("help.notices")}</summary>
        <pre translate={false} class="notices">
          {document.getElementById("notices")?.textContent}
        </pre>
      </details>
    </Dialog>
  );
}
