// A contest program beside the picture, with the line that makes this step lit.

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

/** Centres the lit line, unless it is in view with a line to spare. Only the listing scrolls. */
function reveal(list: HTMLElement) {
  const line = list.querySelector("[aria-current]") as HTMLElement | null;
  if (!line) return;
  const room = list.clientHeight - line.offsetHeight;
  const above = line.offsetTop - list.scrollTop;
  if (Math.min(above, room - above) >= line.offsetHeight) return;
  // The view starts with a whole line.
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
  const list = useRef(null as HTMLPreElement | null);
  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    // An observer's first call comes between the browser's own layout and its paint, so it forces none.
    const observer = new ResizeObserver(() => reveal(element));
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
