// The contest's task, in type that is large enough to project.

import { ofKind, pickFields, readKeys } from "../base/schema.ts";
import { t } from "../locales/words.ts";
import { execute, openDialog } from "../store/actions.ts";
import { switchMode } from "../store/navigation.ts";
import { togglePlay } from "../store/player.ts";
import type { State } from "../store/state.ts";
import { layoutOf, ownPuzzle } from "../store/state.ts";
import { Button } from "./Button.tsx";
import { useApp } from "./context.ts";
import { Dialog } from "./Dialog.tsx";
import { Phrases } from "./Words.tsx";

export function TaskDialog() {
  const { app } = useApp();
  const { puzzle } = ownPuzzle(app);
  const { name } = puzzle;
  const sample = puzzle.exports.sample();
  const openSample = execute(() => ({
    patch: pickFields(puzzle, readKeys(puzzle, sample.keys), ofKind("input", "position")),
    dialog: null,
  }));
  const playSample = (state: State) => togglePlay(openSample(switchMode("watch")(state)));
  const openCheck = (state: State) => openDialog(null)(switchMode("check")(state));
  return (
    <Dialog title={t("task.title", { name: t(`${name}.name`) })} isWide>
      <div id="statement" class="columns">
        <section class="stack">
          {t(`${name}.statement`)
            .split("\n")
            .map((paragraph) => (
              <p key={paragraph}>
                <Phrases text={paragraph} />
              </p>
            ))}
        </section>
        <section class="stack">
          {(["input", "output", "limits"] as const).map((part) => (
            <div key={part}>
              <h3>{t(`task.${part}`)}</h3>
              <p>{t(`${name}.${part}`)}</p>
            </div>
          ))}
          <div class="columns">
            {(["input", "output"] as const).map((part) => (
              <div key={part}>
                <h3>{t(`task.sample-${part}`)}</h3>
                <pre translate={false}>{sample[part]}</pre>
              </div>
            ))}
          </div>
        </section>
      </div>
      <p class="hint">{t(`${name}.source`)}</p>
      {/* An embedded page has no header, and so no way back from another mode. */}
      {layoutOf(app) !== "embed" && (
        <div class="row task-actions">
          <Button id="task-check" action={openCheck}>
            {t("task.check")}
          </Button>
          <Button id="task-watch" class="primary" action={playSample}>
            {t("task.watch")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
