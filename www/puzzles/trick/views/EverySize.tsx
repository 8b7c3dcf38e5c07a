// The dialog that takes one long output, and shows a verdict for each N.

import type { Source } from "../../../base/command.ts";
import { ladders } from "../../../base/ladder.ts";
import { receiveFiles } from "../../../browser/paste.ts";
import { t } from "../../../locales/words.ts";
import { execute } from "../../../store/actions.ts";
import { commit, typeText } from "../../../store/inputs.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/TextField.tsx";
import { Judgement } from "../../../ui/Words.tsx";
import type { SizeResult } from "../../../wasm/invariant_lab.js";
import { InputButtons, Untested } from "../../Ladder.tsx";
import { everySizeOf, markOf, receivePlans, showSize } from "../every-size.ts";
import type { TrickState } from "../schema.ts";
import { OtherRules } from "./Check.tsx";

const SIGNS = { right: "✓", wrong: "✗", unsure: "?" };

function Results({ results }: { results: SizeResult[] }) {
  const others = results.filter((result) => markOf(result) !== "right");
  const values = { right: results.length - others.length, count: results.length };
  const missing = results.filter(({ code }) => code === "missing").length;
  const rules = others.every(({ rightUnder }) => rightUnder) ? others[0]?.rightUnder : undefined;
  return (
    <>
      <div id="sizes-verdict" role="status">
        <Judgement isGood={others.length === 0}>
          {t(others.length === 0 ? "all.right" : "all.some", values)}
        </Judgement>
      </div>
      {missing > 0 && <p class="callout">{t("all.missing", { missing })}</p>}
      {rules && <OtherRules id="all-use-rules" rules={rules} says="all.right-under" />}
      <div id="sizes">
        {results.map((result) => {
          const { size, code = "accepted" } = result;
          const mark = markOf(result);
          const label = `N = ${size}: ${mark === "unsure" ? t("all.unsure") : code}`;
          return (
            <Button
              key={size}
              id={`size-${size}`}
              class={`is-${mark}`}
              title={label}
              aria-label={label}
              command={showSize(result)}
            >
              {size} <small>{SIGNS[mark]}</small>
            </Button>
          );
        })}
      </div>
      {others.some(({ isGuess }) => isGuess) && <p class="hint">{t("all.unsure-key")}</p>}
      {others.length === 0 && <Untested puzzle="trick" />}
    </>
  );
}

export function EverySizeDialog({ state }: { state: TrickState }) {
  const { store } = useApp();
  const pending = state.pendingInputs.plans;
  const { results, error } = everySizeOf(state);
  const takeFiles = (sources: Source[]) => execute(receivePlans(sources));
  /** A file dropped anywhere on the dialog holds every plan, so Check must not take it as one. */
  function onDrop(event: DragEvent) {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    receiveFiles(store, [...event.dataTransfer.files], takeFiles);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the field's own button opens a file too.
    <div class="every-size" onDrop={onDrop}>
      <Dialog title={t("all.title")} isWide>
        <div class="row">
          <p>{t("all.how")}</p>
          <InputButtons id="sizes" text={() => ladders().everySize} file="input.txt" />
        </div>
        <TextField
          id="plans"
          label={t("all.label")}
          placeholder={"3 4\n5 2 3\n…"}
          button={t("check.button")}
          text={pending?.text ?? state.plans ?? ""}
          error={pending ? pending.error : error}
          edit={(text) => typeText("plans", text)}
          submit={commit("plans")}
          takeFiles={takeFiles}
        />
        {pending && results.length > 0 && <p class="callout">{t("check.edited")}</p>}
        {results.length > 0 && <Results results={results} />}
      </Dialog>
    </div>
  );
}
