// The view of Find my bug. It offers a ladder of test inputs, one on each rung, and shows which
// rung the user has reached.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CheckState, Ladder } from "../base/ladder.ts";
import { closeLadder, goToRung, progressOf } from "../base/ladder.ts";
import { joinSentences, t } from "../locales/words.ts";
import { Button, CopyButton, IconButton } from "../ui/Button.tsx";
import { useInView } from "../ui/in-view.ts";
import { download } from "../ui/output.ts";
import { Judgement } from "../ui/Words.tsx";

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

function shortened(text: string) {
  const lines = text.trimEnd().split("\n", LINES_SHOWN + 1);
  const isCut = lines.length > LINES_SHOWN;
  return { isCut, shown: (isCut ? [...lines.slice(0, -2), "…"] : lines).join("\n") };
}

type LadderProps<S> = { ladder: Ladder<S>; state: S };

/** The buttons come before the input, whose size varies, so they stay put from rung to rung. */
export function LadderView<S extends CheckState>({ ladder, state }: LadderProps<S>) {
  const progress = progressOf(ladder, state);
  const { rung = 0, count = 0, standing } = progress ?? {};
  const isPassed = standing === "passed" || standing === "done";

  // Each rung has two stages, trying and passed, and `advance` counts them. When it grows, the focus
  // moves to the button that is needed next. Both buttons stay in the page, so focus.ts would not.
  const advance = standing === "away" ? 0 : 2 * rung + Number(standing === "passed");
  const previousAdvance = useRef(advance);
  useLayoutEffect(() => {
    if (advance > previousAdvance.current)
      document.getElementById(isPassed ? "next-rung" : "copy-input")?.focus();
    previousAdvance.current = advance;
  }, [advance]);

  if (!progress) return null;
  const goTo = (to: number) => goToRung(ladder, to);
  const text = ladder.text(state);
  const { isCut, shown } = shortened(text);
  return (
    <section id="ladder" aria-labelledby="ladder-title">
      <div class="head">
        <h2 id="ladder-title">{t("ladder.title", { rung, count })}</h2>
        <span class="rungs" aria-hidden="true">
          {Array.from({ length: count }, (_, index) => (
            <i key={index} class={index < rung - Number(!isPassed) ? "passed" : undefined} />
          ))}
        </span>
        <IconButton
          id="restart-ladder"
          icon="first"
          label={t("ladder.again")}
          off={rung === 1}
          command={goTo(1)}
        />
        <IconButton
          id="close-ladder"
          icon="close"
          label={t("ladder.close")}
          command={closeLadder}
        />
      </div>
      {standing === "away" ? (
        <Button id="to-rung" command={goTo(rung)}>
          {t("ladder.back", { rung })}
        </Button>
      ) : (
        <>
          <div class="head">
            <InputButtons id="input" text={() => text} file={isCut ? ladder.file : undefined} />
            <Button
              id="next-rung"
              class="primary"
              off={standing !== "passed"}
              command={goTo(rung + 1)}
            >
              {t("ladder.next")}
            </Button>
          </div>
          <div class="rung-input">
            <pre id="rung-input" translate={false}>
              {shown}
            </pre>
            <p id="rung-about" class="hint">
              {joinSentences(t(`rung.${progress.name}`), rung === 1 && t("ladder.how"))}
            </p>
          </div>
        </>
      )}
    </section>
  );
}

/** Sums up once the last rung is passed. */
export function LadderEnd<S extends CheckState>({ ladder, state }: LadderProps<S>) {
  const progress = progressOf(ladder, state);
  const inView = useInView<HTMLDivElement>(progress?.standing);
  if (progress?.standing !== "done") return null;
  return (
    <div id="ladder-end" ref={inView}>
      <Judgement isGood>{t("ladder.done", progress)}</Judgement>
      <p class="hint">{t("ladder.changed")}</p>
      <Untested puzzle={ladder.puzzle} />
    </div>
  );
}
