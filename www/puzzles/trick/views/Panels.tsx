// The panels beside the grid: the sum of the moves, the rounds, the result and a picture's details.

import { catalogue } from "../../../base/core.ts";
import { isOn, isVerdictHidden } from "../../../base/switches.ts";
import { t } from "../../../locales/words.ts";
import { seek } from "../../../store/player.ts";
import { themeOf } from "../../../store/state.ts";
import { CopyButton, IconButton, Segments } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { StepList } from "../../../ui/StepList.tsx";
import { choosesEnd, isInspected, setCursor } from "../controls.ts";
import { chooseStrategy } from "../input.ts";
import {
  isAtEnd,
  modelOf,
  planText,
  positionOf,
  roundAt,
  snapshotOf,
  summaryOf,
} from "../model.ts";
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
  const { moment, onLight } = snapshotOf(state);
  const sum = sumText(state);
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
  const { strategy } = summaryOf(state);
  const names = catalogue().trickStrategies;
  const lengths = modelOf(state).lengths();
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
            <small>{t("strategy.rounds", { rounds: lengths[names.indexOf(name)] ?? 0 })}</small>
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
    const { moves = 0, count = 0 } = rounds[index] ?? {};
    return (
      <>
        <i
          class="swatch"
          style={{ background: modelOf(state).colours(themeOf(app))[index]?.band }}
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

/**
 * Describes the picture under the pointer or the keyboard cursor. The element stays in the page
 * while it is empty, so that a screen reader announces its changes.
 */
export function Pointed({ state }: { state: TrickState }) {
  const { picture } = snapshotOf(state);
  const { cursor } = state;
  const { send } = useApp();
  const close = () => send(setCursor(undefined, "touch"));
  const showsDetails = isInspected(state);
  return (
    <p id="inspector" role="status" class={showsDetails ? undefined : "unseen"}>
      {showsDetails && picture && cursor ? (
        <>
          {cursor.by === "touch" && (
            <IconButton
              id="close-inspector"
              icon="close"
              label={t("dialog.close")}
              onPress={close}
            />
          )}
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
  const { verdict } = summaryOf(state);
  const isShown = verdict && !isVerdictHidden(state) && (isAtEnd(state) || isOn(state, "result"));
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
