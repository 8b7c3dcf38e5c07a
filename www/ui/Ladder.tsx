// The view of Find my bug. It offers a ladder of test inputs, one on each rung, and shows which
// rung the user has reached.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CheckState, Ladder } from "../base/ladder.ts";
import { closeLadder, goToRung, progressOf } from "../base/ladder.ts";
import { joinSentences, t } from "../locales/words.ts";
import { Button, CopyButton, IconButton } from "./Button.tsx";
import { useApp } from "./context.ts";
import { download } from "./output.ts";
import { Judgement } from "./Words.tsx";

/** An input with more lines than this is cut short on screen, and can be saved as a file. */
const LINES_SHOWN = 4;

export const InputButtons = ({
  id,
  text,
  file,
}: {
  id: string;
  text: () => string;
  file?: string;
}) => (
  <div class="row">
    <CopyButton id={`copy-${id}`} text={text}>
      {t("ladder.copy")}
    </CopyButton>
    {file && (
      <Button id={`save-${id}`} class="quiet" onPress={() => download(file, text())}>
        {t("file.save", { name: file })}
      </Button>
    )}
  </div>
);

/** Says what passing leaves untested, and gives the command that tests it. */
export const Untested = ({ puzzle }: { puzzle: string }) => (
  <p class="hint untested">
    {t("ladder.untested")} <code translate={false}>invariant-lab {puzzle} stress -- ./program</code>
  </p>
);

function RungInput({ text, file }: { text: string; file: string }) {
  const lines = text.trimEnd().split("\n", LINES_SHOWN + 1);
  const isCut = lines.length > LINES_SHOWN;
  return (
    <div class="rung-input">
      <pre id="rung-input" translate={false}>
        {(isCut ? [...lines.slice(0, -2), "…"] : lines).join("\n")}
      </pre>
      <InputButtons id="input" text={() => text} file={isCut ? file : undefined} />
    </div>
  );
}

export function LadderView<S extends CheckState>({
  ladder,
  state: now,
}: {
  ladder: Ladder<S>;
  state: S;
}) {
  const { send } = useApp();
  const progress = progressOf(ladder, now);
  const { rung = 0, count = 0, standing } = progress ?? {};
  const isPassed = standing === "passed" || standing === "done";

  // Progress removes the button that was just pressed, so move the focus to the next one.
  const section = useRef<HTMLElement>(null);
  const advance = standing === "away" ? 0 : 2 * rung + Number(isPassed);
  const previousAdvance = useRef(advance);
  useLayoutEffect(() => {
    if (advance > previousAdvance.current) {
      section.current?.querySelector<HTMLElement>("button:not(.icon)")?.focus();
    }
    previousAdvance.current = advance;
  }, [advance]);

  if (!progress) return null;
  const goTo = (to: number) => () => send(goToRung(ladder, to));
  return (
    <section id="ladder" ref={section} aria-labelledby="ladder-title">
      <div class="head">
        <h2 id="ladder-title">{t("ladder.title", { rung, count })}</h2>
        <span class="rungs" aria-hidden="true">
          {Array.from({ length: count }, (_, index) => (
            <i key={index} class={index < rung - Number(!isPassed) ? "passed" : undefined} />
          ))}
        </span>
        {rung > 1 && standing !== "done" && (
          <IconButton
            id="restart-ladder"
            icon="first"
            label={t("ladder.again")}
            onPress={goTo(1)}
          />
        )}
        <IconButton
          id="close-ladder"
          icon="close"
          label={t("ladder.close")}
          onPress={() => send(closeLadder)}
        />
      </div>
      {standing === "trying" && (
        <>
          <p id="rung-about" class="hint">
            {joinSentences(t(`rung.${progress.name}`), rung === 1 && t("ladder.how"))}
          </p>
          <RungInput text={ladder.text(now)} file={ladder.file} />
        </>
      )}
      {standing === "away" && (
        <Button id="to-rung" onPress={goTo(rung)}>
          {t("ladder.back", { rung })}
        </Button>
      )}
      {isPassed && (
        <div class="row">
          <Judgement isGood>{t(`ladder.${standing}`, { count })}</Judgement>
          {standing === "passed" ? (
            <Button id="next-rung" class="primary" onPress={goTo(rung + 1)}>
              {t("ladder.next")}
            </Button>
          ) : (
            <Button id="first-rung" onPress={goTo(1)}>
              {t("ladder.again")}
            </Button>
          )}
        </div>
      )}
      {standing === "done" && (
        <>
          <p class="hint">{t("ladder.changed")}</p>
          <Untested puzzle={ladder.puzzle} />
        </>
      )}
    </section>
  );
}
