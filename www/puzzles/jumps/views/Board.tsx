// The board menu and the dialogs for typing a board or a goal are defined here.

import { useMemo } from "preact/hooks";
import { catalogue } from "../../../base/core.ts";
import type { View } from "../../../base/view.ts";
import { formatInteger, t } from "../../../locales/words.ts";
import { execute, openDialog } from "../../../store/actions.ts";
import { commit, discard, typeText } from "../../../store/inputs.ts";
import { onStage } from "../../../store/state.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { LineInput } from "../../../ui/LineInput.tsx";
import { Menu, MenuItem, MenuRow } from "../../../ui/Menu.tsx";
import { TextField } from "../../../ui/TextField.tsx";
import { branch } from "../game.ts";
import { choosePreset, chooseTool, dropGoal, receiveAs } from "../input.ts";
import { hasGoal, isSolution, textOf } from "../model.ts";
import type { JumpsState } from "../schema.ts";
import { Strategies } from "./Panels.tsx";

export function BoardMenu({ state }: { state: JumpsState }) {
  const face = t(state.board === null ? `preset.${state.preset}` : "preset.own");
  return (
    <Menu id="input" face={face}>
      <BoardItems state={state} />
    </Menu>
  );
}

function BoardItems({ state }: { state: JumpsState }) {
  return (
    <>
      {isSolution(state) && <Strategies state={state} id="strategy" />}
      <div class="columns">
        <section>
          <h2>{t("preset.label")}</h2>
          {catalogue().presets.map((preset) => (
            <MenuItem
              key={preset}
              id={`preset-${preset}`}
              aria-current={state.board === null && preset === state.preset}
              command={choosePreset(preset)}
            >
              {t(`preset.${preset}`)}
            </MenuItem>
          ))}
        </section>
        <section>
          <h2>{t("preset.own")}</h2>
          <MenuItem id="edit-board" action={openDialog("board")}>
            {t("board.as-text")}
          </MenuItem>
          {state.mode !== "check" && (
            <MenuItem id="edit-on-stage" command={chooseTool("add", "board")}>
              {t("board.on-stage")}
            </MenuItem>
          )}
          {state.mode === "watch" && (
            <MenuItem id="branch" command={branch()}>
              {t("board.branch")}
            </MenuItem>
          )}
          {state.mode === "watch" && <DropGoal state={state} />}
        </section>
      </div>
    </>
  );
}

function DropGoal({ state }: { state: JumpsState }) {
  return hasGoal(state) ? (
    <MenuItem id="drop-goal" command={dropGoal}>
      {t("goal.none")}
    </MenuItem>
  ) : null;
}

export function GoalItems({ state }: { state: JumpsState }) {
  return (
    <section>
      <h2>{t("goal.title")}</h2>
      <MenuItem id="edit-goal" action={openDialog("goal")}>
        {t("goal.as-text")}
      </MenuItem>
      <MenuItem id="goal-on-stage" command={chooseTool("add", "goal")}>
        {t("goal.on-stage")}
      </MenuItem>
      <MenuRow label={t("goal.reach")}>
        <LineInput
          id="reach"
          label={t("goal.reach")}
          value={state.reach === null ? "" : formatInteger(state.reach)}
        />
      </MenuRow>
      <DropGoal state={state} />
    </section>
  );
}

function TextDialog({ state, id }: { state: JumpsState; id: "board" | "goal" }) {
  const typing = state.pendingInputs[id];
  const savedText = useMemo(
    () => textOf(state, id === "goal" ? "goal-input" : "input"),
    [id, state.board, state.preset, state.goal],
  );
  return (
    <Dialog title={t(`${id}.edit`)}>
      <TextField
        id={id}
        label={t("board.label")}
        placeholder={"2\n0 5\n3 3"}
        button={t(`${id}.use`)}
        text={typing?.text ?? savedText}
        error={typing?.error}
        edit={(text) => typeText(id, text)}
        submit={(latest) =>
          (onStage(latest).now.pendingInputs[id] ? commit(id) : openDialog(null))(latest)
        }
        takeFiles={(sources) => execute(receiveAs(id, sources))}
      >
        {typing && savedText && (
          <Button id={`${id}-revert`} class="quiet" action={discard(id)}>
            {t("board.revert")}
          </Button>
        )}
      </TextField>
      <p class="hint">{t("board.hint")}</p>
    </Dialog>
  );
}

export const DIALOGS: Record<string, View<JumpsState>> = {
  board: ({ state }) => <TextDialog state={state} id="board" />,
  goal: ({ state }) => <TextDialog state={state} id="goal" />,
};
