// The Method panel. Its tabs show the method in words and as a contest program, and each of them
// highlights the part that makes the current step.

import type { ComponentChildren } from "preact";
import type { Command } from "../base/command.ts";
import type { PuzzleState } from "../base/schema.ts";
import { CODE_TABS } from "../base/schema.ts";
import { t } from "../locales/words.ts";
import { execute, setDisplay } from "../store/actions.ts";
import { trackOf } from "../store/player.ts";
import { codeTabOf } from "../store/state.ts";
import { Button, CopyButton, Segments } from "../ui/Button.tsx";
import { useApp } from "../ui/context.ts";
import { bringIntoView, useInView } from "../ui/in-view.ts";
import type { Program, Trace } from "./listing.ts";
import { listingOf } from "./listing.ts";

const LANGUAGE_NAMES = { cpp: "C++", python: "Python" };
const COMMENTS = { cpp: /(?=\/\/ )/, python: /(?=# )/ };

/** Centres the highlighted part in its list, unless it is in view with some room to spare. */
function scrollToCurrent(list: HTMLElement) {
  const current = list.querySelector<HTMLElement>("[aria-current]");
  if (!current) return;
  const room = list.clientHeight - current.offsetHeight;
  const above = current.offsetTop - list.scrollTop;
  if (Math.min(above, room - above) < current.offsetHeight / 2) {
    // Scroll to the top of a line, so that the first one is not cut in half.
    const tops = [...list.children].map((line) => (line as HTMLElement).offsetTop);
    list.scrollTop = tops.find((top) => top >= current.offsetTop - room / 2) ?? current.offsetTop;
  }
  bringIntoView(current);
}

export function Code<S extends PuzzleState>({
  state,
  program,
  trace,
  step = trace.step,
  method,
  missing,
  showProgram,
  children,
}: {
  state: S;
  program: Program;
  trace: Trace;
  /** Names the highlighted part of the method, if that differs from the program's step. */
  step?: string;
  /** The first tab's content. The part that the stage carries out has `aria-current`. */
  method: ComponentChildren;
  /** If no program makes what is on stage, this says why. */
  missing?: "other-route" | "too-large" | "other-plan";
  /** Leads to something that has a program. */
  showProgram: Command<S>;
  /** Notes that are shown under the program. */
  children?: ComponentChildren;
}) {
  const { app } = useApp();
  const tab = codeTabOf(app, state);
  const news = [tab, step, trackOf(app).position, app.canvas.height].join();
  const list = useInView<HTMLDivElement>(news, scrollToCurrent);
  const language = tab === "method" || missing ? undefined : tab;
  const listing = language && listingOf(program, language, trace);
  const scrolling = { ref: list, tabIndex: 0 };
  return (
    <>
      <div class="head">
        {listing && <CopyButton id="copy-code" class="quiet" text={() => listing.source} />}
        <Segments
          id="code-language"
          label={t("code.language")}
          choices={CODE_TABS}
          chosen={tab}
          name={(choice) => (choice === "method" ? t("panel.code") : LANGUAGE_NAMES[choice])}
          action={(code) =>
            state.codeTab ? execute(() => ({ patch: { codeTab: code } })) : setDisplay({ code })
          }
        />
      </div>
      {tab === "method" && (
        <div id="method" {...scrolling}>
          {method}
        </div>
      )}
      {tab !== "method" && missing && (
        <div class="no-code">
          <p>{t(`code.${missing}`)}</p>
          <Button id="to-code" command={showProgram}>
            {t(`code.${missing}-way`)}
          </Button>
        </div>
      )}
      {listing && (
        <div
          id="listing"
          translate={false}
          style={{ "--columns": Math.max(...listing.lines.map(({ text }) => text.length)) }}
          {...scrolling}
        >
          {listing.lines.map(({ text, isLit, values }, index) => {
            const [code, comment] = text.split(COMMENTS[language]);
            return (
              <span key={index} aria-current={isLit ? "step" : undefined}>
                <code style={{ "--indent": text.search(/\S|$/) }}>
                  {code}
                  {comment && <i>{comment}</i>}
                </code>
                {values && <b>{values}</b>}
              </span>
            );
          })}
        </div>
      )}
      {listing && children}
    </>
  );
}
