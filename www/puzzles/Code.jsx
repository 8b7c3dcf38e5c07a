// A contest program beside the picture, with the line that makes this step lit.

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/words.js";
import { setLooks } from "../store/actions.js";
import { Button, CopyButton, Segments } from "../ui/Button.jsx";
import { usePage } from "../ui/context.js";
import { listingOf } from "./listing.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Command } from "../base/puzzle.js" */
/** @import { Program, Trace } from "./listing.js" */

const LANGUAGE_NAMES = { cpp: "C++", python: "Python" };
const COMMENTS = { cpp: /(?=\/\/ )/, python: /(?=# )/ };

/** Centres the lit line, unless it is in view with a line to spare. Only the listing scrolls. @param {HTMLElement} list */
function reveal(list) {
  const line = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
  if (!line) return;
  const room = list.clientHeight - line.offsetHeight;
  const above = line.offsetTop - list.scrollTop;
  if (Math.min(above, room - above) >= line.offsetHeight) return;
  // The view starts with a whole line.
  const tops = [...list.querySelectorAll("span")].map(({ offsetTop }) => offsetTop);
  list.scrollTop = tops.find((top) => top >= line.offsetTop - room / 2) ?? line.offsetTop;
}

/** @param {{ program: Program, trace: Trace, children?: ComponentChildren }} props */
export function Code({ program, trace, children }) {
  const { page, dispatch } = usePage();
  const language = page.looks.code ?? "cpp";
  const { source, lines } = listingOf(program, language, trace);
  const list = useRef(/** @type {HTMLPreElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (list.current);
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
          choices={/** @type {const} */ (["cpp", "python"])}
          chosen={language}
          name={(choice) => LANGUAGE_NAMES[choice]}
          onChoose={(choice) => dispatch(setLooks({ code: choice === "cpp" ? null : choice }))}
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

/** @param {{ reason: string, button: string, command: Command<any> }} props */
export function NoCode({ reason, button, command }) {
  const { send } = usePage();
  return (
    <div class="no-code">
      <p>{reason}</p>
      <Button id="to-code" onPress={() => send(command)}>
        {button}
      </Button>
    </div>
  );
}
