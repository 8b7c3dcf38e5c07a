// What waits for a click: the running sum, the rounds, the ending, and one picture's story.

import { catalogue } from "../../../base/core.ts";
import { isOn } from "../../../base/switches.ts";
import { t } from "../../../locales/words.ts";
import { seek } from "../../../store/player.ts";
import { themeOf } from "../../../store/state.ts";
import { CopyButton, Segments } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { StepList } from "../../../ui/StepList.tsx";
import { choosesEnd, isInspected } from "../controls.ts";
import { chooseStrategy } from "../input.ts";
import { open, planText, positionOf, roundAt, snapshotOf, summaryOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import {
  colourName,
  cursorText,
  parityName,
  pictureText,
  sumText,
  verdictSentence,
} from "../sentences.ts";

export function Invariant({ state }: { state: TrickState }) {
  const [{ moment, onLight }, sum] = [snapshotOf(state), sumText(state)];
  return (
    <>
      <h2>{t("parity.title")}</h2>
      <p id="parity" class={sum.length > 24 ? "figure long" : "figure"}>
        {sum}
      </p>
      <p class="reason">
        {t("parity.rule", { parity: parityName(moment.total), colour: colourName(onLight) })}
      </p>
    </>
  );
}

export function Strategies({ state, id }: { state: TrickState; id: string }) {
  const { send } = useApp();
  const [{ strategy }, names] = [summaryOf(state), catalogue().trickStrategies];
  const lengths = open(state).model.lengths();
  return (
    <Segments
      id={id}
      label={t("strategy.label")}
      choices={names}
      chosen={state.end === null ? strategy : null}
      name={(name) =>
        name && (
          <>
            {t(`strategy.${name}`)}{" "}
            <small>{t("strategy.rounds", { rounds: lengths[names.indexOf(name)] })}</small>
          </>
        )
      }
      onChoose={(name) => name && send(chooseStrategy(name))}
    />
  );
}

export function Steps({ state }: { state: TrickState }) {
  const { app, dispatch } = useApp();
  const { rounds, completed } = summaryOf(state);
  function row(index: number) {
    const { moves, count } = rounds[index] ?? {};
    return (
      <>
        <i
          class="swatch"
          style={{ background: open(state).model.colour(index + 1, themeOf(app)) }}
        />
        <span>{t("rounds.moves", { round: index + 1, moves })}</span>{" "}
        <small>{index < completed ? t("rounds.go", { count }) : t("rounds.fails")}</small>
      </>
    );
  }
  return (
    <>
      <div class="head">
        {state.mode === "watch" ? (
          <Strategies state={state} id="steps-strategy" />
        ) : (
          <h2>{t("rounds.title")}</h2>
        )}
        <CopyButton id="copy-plan" class="quiet" text={() => planText(state)} />
      </div>
      <StepList
        count={rounds.length}
        current={roundAt(state, positionOf(state)) - 1}
        row={row}
        onChoose={(index) => dispatch(seek(rounds[index]?.end ?? 0))}
      />
    </>
  );
}

/** The picture under the pointer or the keyboard. It stays while empty, so that a screen reader hears it change. */
export function Pointed({ state }: { state: TrickState }) {
  const [{ picture }, { cursor }] = [snapshotOf(state), state];
  const tellsStory = isInspected(state);
  return (
    <p id="inspector" role="status" class={tellsStory ? undefined : "unseen"}>
      {tellsStory && picture && cursor ? (
        <>
          <b>{t("picture.name", { picture: String(cursor.picture) })}</b>{" "}
          {pictureText(state, picture)}{" "}
          {choosesEnd(state) && !picture.isHole && state.end !== cursor.picture && (
            <em>{t(`picture.end-by-${cursor.by}`)}</em>
          )}
        </>
      ) : (
        cursorText(state)
      )}
    </p>
  );
}

export function WatchResult({ state }: { state: TrickState }) {
  const { verdict, end } = summaryOf(state);
  const isShown = verdict && (positionOf(state) === end || isOn(state, "result"));
  return (
    <>
      {isShown && (
        <p id="ending" class="result">
          {verdictSentence(verdict).text}
        </p>
      )}
      <Pointed state={state} />
    </>
  );
}
