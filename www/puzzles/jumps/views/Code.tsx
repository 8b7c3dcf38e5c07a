// The Method panel of Jumps: the method in pictures, and the contest program with its queue.

import { formatInteger, t } from "../../../locales/words.ts";
import { Code } from "../../Code.tsx";
import { snapshotOf, summaryOf } from "../model.ts";
import { hasProgram, showProgram, traceOf } from "../program.ts";
import type { JumpsState } from "../schema.ts";
import { Method } from "./Method.tsx";

export function CodePanel({ state }: { state: JumpsState }) {
  const { runLimit, notes } = summaryOf(state);
  const cause = runLimit === undefined ? "other-route" : "too-large";
  const missing = {
    reason: t(`code.${cause}`),
    button: t(`code.${cause}-way`),
    command: showProgram,
  };
  const { queue, queued, step } = snapshotOf(state);
  const mayOverflow = notes.some(
    (note) => note.kind === "outside-contest" && ["squares", "counts"].includes(note.rule),
  );
  return (
    <Code
      state={state}
      program="jumps"
      trace={traceOf(state)}
      method={<Method state={state} />}
      missing={hasProgram(state) ? undefined : missing}
    >
      <p id="queue">
        <span>{t("code.queue")}</span>{" "}
        <span class="towers">
          {queue.map((square, index) => (
            <b key={index} class={step && index === 0 ? "taken" : undefined}>
              {formatInteger(square)}{" "}
            </b>
          ))}
        </span>
        {queued === 0 && t("code.queue-empty")}
        {queued > queue.length && <span>{t("code.queue-length", { count: queued })}</span>}
      </p>
      {mayOverflow && <p class="hint">{t("code.outside-contest")}</p>}
    </Code>
  );
}
