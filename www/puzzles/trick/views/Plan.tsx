// The plan as a table beside the grid. It has a line for each round, which fills in as the round passes.

import { useMemo } from "preact/hooks";
import { t } from "../../../locales/words.ts";
import { seek } from "../../../store/player.ts";
import { themeOf } from "../../../store/state.ts";
import { CopyButton } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { Menu } from "../../../ui/Menu.tsx";
import { StepList } from "../../../ui/StepList.tsx";
import type { PlanLine, RoundColour } from "../../../wasm/invariant_lab.js";
import { set } from "../input.ts";
import { modelOf, planText, positionOf, roundAt, summaryOf } from "../model.ts";
import { litRound } from "../picture.ts";
import type { TrickState } from "../schema.ts";
import { Strategies } from "./Grid.tsx";

/** The width of the first two columns, and of a character in the third, in rems. */
const COLUMNS_WIDTH = 9.5;
const CHARACTER_WIDTH = 0.65;
/** This many characters fit on a phone. */
const FAULT_LINE_ROOM = 16;

function Numbers({ line, from, to }: { line: PlanLine; from: number; to?: number }) {
  const { numbers, atFault = -1 } = line;
  if (atFault < from || atFault >= (to ?? numbers.length)) return numbers.slice(from, to).join(" ");
  return (
    <>
      {numbers.slice(from, atFault).join(" ")} <mark>{numbers[atFault]}</mark>{" "}
      {numbers.slice(atFault + 1, to).join(" ")}
    </>
  );
}

function Line({ round, line, colour }: { round: number; line: PlanLine; colour?: RoundColour }) {
  return (
    <div
      class="plan-line"
      data-progress={line.progress}
      style={{ "--band": colour?.band, "--badge": colour?.badge }}
    >
      <i translate={false}>{round}</i>{" "}
      <b translate={false}>
        <Numbers line={line} from={0} to={1} />
      </b>{" "}
      <span translate={false} hidden={line.numbers.length < 2}>
        <Numbers line={line} from={1} />
      </span>{" "}
      <small>
        {line.count && t("rounds.count", { count: line.count })}
        {line.progress === "at-fault" && ` ${t("rounds.fails")}`}
      </small>
    </div>
  );
}

/** The line at fault also stands under the verdict, because a walk or a field can push the table out of view. */
export function FaultLine({ state }: { state: TrickState }) {
  const round = summaryOf(state).rounds.length;
  const line = modelOf(state).line(positionOf(state), Math.max(round, 1), FAULT_LINE_ROOM);
  return line.progress === "at-fault" && round > 0 ? <Line round={round} line={line} /> : null;
}

function Tools({ state }: { state: TrickState }) {
  return (
    <div class="row screen-only">
      {state.mode === "watch" && (
        <Menu
          id="plan-strategy"
          class="menu-button quiet"
          title={t("strategy.label")}
          face={t(`strategy.${summaryOf(state).strategy}`)}
        >
          <Strategies state={state} id="steps-strategy" />
        </Menu>
      )}
      <CopyButton id="copy-plan" class="quiet" text={() => planText(state)} />
    </div>
  );
}

export function Plan({ state }: { state: TrickState }) {
  const { app, dispatch, send } = useApp();
  const { rounds } = summaryOf(state);
  const position = positionOf(state);
  const theme = themeOf(app);
  const colours = useMemo(() => modelOf(state).colours(theme), [rounds, theme]);

  function row(index: number, width: number) {
    const room = Math.max(width - COLUMNS_WIDTH, 0) / CHARACTER_WIDTH;
    const line = modelOf(state).line(position, index + 1, room);
    return <Line round={index + 1} line={line} colour={colours[index]} />;
  }

  // The opening screen has enough controls, and the grid's menu offers the strategies too.
  const isOpening = position === 0 && state.strategy === null && state.end === null;
  return (
    <>
      <div class="plan-top">
        <div class="plan-line plan-head">
          <i>{t("rounds.round")}</i> <b>{t("rounds.moves")}</b>{" "}
          <small>{t("rounds.pictures")}</small>
        </div>
        {!isOpening && <Tools state={state} />}
      </div>
      <StepList
        label={t("panel.plan")}
        count={rounds.length}
        current={roundAt(state, position) - 1}
        lit={(litRound(state) ?? 0) - 1}
        row={row}
        onChoose={(index) => dispatch(seek(rounds[index]?.end ?? 0))}
        onPoint={(index) => send(set({ pointedRound: index === undefined ? null : index + 1 }))}
      />
    </>
  );
}
