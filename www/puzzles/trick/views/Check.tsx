// The views of Check: the field for a plan, and the walk that beats the plan.

import { useRef } from "preact/hooks";
import { t } from "../../../locales/words.ts";
import { openDialog } from "../../../store/actions.ts";
import { Button, CopyButton } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { bringIntoView, useInView } from "../../../ui/in-view.ts";
import { CheckedText } from "../../Check.tsx";
import { EXAMPLES, resize, set, showExample } from "../input.ts";
import { ladder } from "../ladder.ts";
import { summaryOf, walkOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { legText } from "../sentences.ts";
import { watchWalk } from "../track.ts";

/** Shows as much of the walk as the verdict leaves room for. Its buttons come before both. */
function showWalk(walk: Element) {
  for (const part of [walk, document.getElementById("sentence"), walk.firstElementChild])
    if (part) bringIntoView(part);
}

export function Walk({ state }: { state: TrickState }) {
  const { app } = useApp();
  const walk = walkOf(state);
  // A lost round plays its walk by itself, and the picture must stay in view until that is over.
  const news = useRef<unknown>(false);
  if (!app.playing) news.current = walk;
  const inView = useInView<HTMLDivElement>(news.current, showWalk);
  if (walk.length === 0) return null;
  // On a phone, the page has been scrolled past the stage to reach the button.
  const showStage = () => scrollTo(0, 0);
  // The finger reaches the picture in the first rounds, and the fault comes in the last. In the
  // rounds between, it only steps back and forth, so those are left out.
  const shown = [...walk.entries()].filter(
    ([index, { path }]) => index === 0 || path.length > 2 || index >= walk.length - 4,
  );
  return (
    <div class="walk stack" ref={inView}>
      <div class="head">
        <h2 id="walk-title">{t("walk.title")}</h2>
        <CopyButton id="copy-walk" class="quiet" text={() => walk.map(legText).join("\n")} />
        <Button id="watch-walk" command={watchWalk} onPress={showStage}>
          {t("walk.watch")}
        </Button>
      </div>
      <ol id="walk" aria-labelledby="walk-title">
        {shown.map(([index, leg]) => (
          <li key={index}>
            <b>{t("rounds.name", { round: index + 1 })}</b> {legText(leg)}
          </li>
        ))}
      </ol>
      {shown.length < walk.length && (
        <p class="hint">{t("walk.shortened", { count: walk.length - shown.length })}</p>
      )}
    </div>
  );
}

export function OtherRules({
  id,
  rules,
  says,
}: {
  id: string;
  rules: TrickState["rules"];
  says: "plan.right-under" | "all.right-under";
}) {
  const values = { rules: rules.toUpperCase() };
  return (
    <div class="callout">
      <p>{t(says, values)}</p>
      <Button id={id} command={set({ rules })}>
        {t("plan.use-rules", values)}
      </Button>
    </div>
  );
}

export function CheckTask({ state }: { state: TrickState }) {
  const summary = summaryOf(state);
  const { likelySize: likely, rightUnder: rules } = summary;
  return (
    <>
      <CheckedText
        state={state}
        name="plan"
        placeholder={EXAMPLES.right}
        summary={summary}
        ladder={ladder}
        mend={
          likely !== undefined && (
            <Button id="use-size" command={resize(String(likely))}>
              {t("plan.use-size", { likely })}
            </Button>
          )
        }
        tools={
          <Button id="every-size" class="quiet" action={openDialog("every-size")}>
            {t("all.open")}
          </Button>
        }
      >
        {rules && <OtherRules id="use-rules" rules={rules} says="plan.right-under" />}
        <Walk state={state} />
      </CheckedText>
      {state.plan === null && state.rung === null && state.draft === null && (
        <p class="hint screen-only">
          {t("example.label")}
          {(["right", "removed", "stuck"] as const).map((name) => (
            <Button key={name} id={`example-${name}`} class="quiet" command={showExample(name)}>
              {t(`example.${name}`)}
            </Button>
          ))}
        </p>
      )}
    </>
  );
}
