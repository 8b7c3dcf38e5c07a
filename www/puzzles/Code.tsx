// The Code panel shows a contest program and highlights the line that makes the current step.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Command } from "../base/command.ts";
import type { PuzzleState } from "../base/schema.ts";
import { t } from "../locales/words.ts";
import { setDisplay } from "../store/actions.ts";
import { Button, CopyButton, Segments } from "../ui/Button.tsx";
import { useApp } from "../ui/context.ts";
import type { Program, Trace } from "./listing.ts";
import { listingOf } from "./listing.ts";

const LANGUAGE_NAMES = { cpp: "C++", python: "Python" };
const COMMENTS = { cpp: /(?=\/\/ )/, python: /(?=# )/ };

/**
 * Centres the highlighted line, unless it is already in view with a line to spare. It scrolls the
 * listing only, and never the page.
 */
function scrollToCurrentLine(list: HTMLElement) {
  const line = list.querySelector<HTMLElement>("[aria-current]");
  if (!line) return;
  const room = list.clientHeight - line.offsetHeight;
  const above = line.offsetTop - list.scrollTop;
  if (Math.min(above, room - above) >= line.offsetHeight) return;
  // Scroll to the top of a line, so that the first one is not cut in half.
  const tops = [...list.querySelectorAll("span")].map(({ offsetTop }) => offsetTop);
  list.scrollTop = tops.find((top) => top >= line.offsetTop - room / 2) ?? line.offsetTop;
}

export function Code({
  program,
  trace,
  children,
}: {
  program: Program;
  trace: Trace;
  children?: ComponentChildren;
}) {
  const { app, dispatch } = useApp();
  const language = app.display.code ?? "cpp";
  const { source, lines } = listingOf(program, language, trace);
  const list = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // An observer is first called after layout and before paint, so measuring there forces no extra
    // layout.
    const observer = new ResizeObserver(() => scrollToCurrentLine(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [source, trace.step]);
  const columns = Math.max(...lines.map(({ text }) => text.length));
  return (
    <>
      <div class="head">
        <Segments
          id="code-language"
          label={t("code.language")}
          choices={["cpp", "python"] as const}
          chosen={language}
          name={(choice) => LANGUAGE_NAMES[choice]}
          onChoose={(choice) => dispatch(setDisplay({ code: choice === "cpp" ? null : choice }))}
        />
        <CopyButton id="copy-code" class="quiet" text={() => source} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <pre id="listing" ref={list} tabIndex={0} translate={false} style={{ "--columns": columns }}>
        {lines.map(({ text, isLit, values }, index) => {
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
      </pre>
      {children}
    </>
  );
}

export function NoCode<S extends PuzzleState>({
  reason,
  button,
  command,
}: {
  reason: string;
  button: string;
  command: Command<S>;
}) {
  const { send } = useApp();
  return (
    <div class="no-code">
      <p>{reason}</p>
      <Button id="to-code" onPress={() => send(command)}>
        {button}
      </Button>
    </div>
  );
}
