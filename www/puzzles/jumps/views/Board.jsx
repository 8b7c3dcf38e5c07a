// The board's menu, and the dialogs that take a board or a goal as text.

import { useMemo } from "preact/hooks";
import { catalogue } from "../../../base/core.js";
import { signed, t } from "../../../locales/words.js";
import { openDialog, run } from "../../../store/actions.js";
import { onStage } from "../../../store/state.js";
import { commit, discard, type } from "../../../store/typing.js";
import { Box } from "../../../ui/Box.jsx";
import { Button } from "../../../ui/Button.jsx";
import { usePage } from "../../../ui/context.js";
import { Dialog } from "../../../ui/Dialog.jsx";
import { Menu, MenuItem, MenuRow } from "../../../ui/Menu.jsx";
import { TextField } from "../../../ui/TextField.jsx";
import { branch } from "../game.js";
import { choosePreset, chooseTool, dropGoal, receiveAs } from "../input.js";
import { hasGoal, textOf } from "../model.js";
import { Strategies } from "./Panels.jsx";

/** @import { JumpsState } from "../schema.js" */

/** @param {{ state: JumpsState }} props */
export function BoardMenu({ state }) {
  const face = t(state.board === null ? `preset.${state.preset}` : "preset.own");
  return (
    <Menu id="input" face={face}>
      <BoardItems state={state} />
    </Menu>
  );
}

/** @param {{ state: JumpsState }} props */
function BoardItems({ state }) {
  const { dispatch, send } = usePage();
  return (
    <>
      {state.mode === "watch" && !hasGoal(state) && <Strategies state={state} id="strategy" />}
      <div class="columns">
        <section>
          <h2>{t("preset.label")}</h2>
          {catalogue().presets.map((preset) => (
            <MenuItem
              key={preset}
              id={`preset-${preset}`}
              aria-current={state.board === null && preset === state.preset}
              onPress={() => send(choosePreset(preset))}
            >
              {t(`preset.${preset}`)}
            </MenuItem>
          ))}
        </section>
        <section>
          <h2>{t("preset.own")}</h2>
          <MenuItem id="edit-board" onPress={() => dispatch(openDialog("board"))}>
            {t("board.as-text")}
          </MenuItem>
          {state.mode !== "check" && (
            <>
              <MenuItem id="edit-on-stage" onPress={() => send(chooseTool("add", "board"))}>
                {t("board.on-stage")}
              </MenuItem>
              {state.mode === "watch" && (
                <MenuItem id="branch" onPress={() => send(branch())}>
                  {t("board.branch")}
                </MenuItem>
              )}
              <h2>{t("goal.title")}</h2>
              <MenuItem id="edit-goal" onPress={() => dispatch(openDialog("goal"))}>
                {t("board.as-text")}
              </MenuItem>
              <MenuItem id="goal-on-stage" onPress={() => send(chooseTool("add", "goal"))}>
                {t("board.on-stage")}
              </MenuItem>
              <MenuRow label={t("goal.reach")}>
                <Box
                  id="reach"
                  label={t("goal.reach")}
                  value={state.reach === null ? "" : signed(state.reach)}
                />
              </MenuRow>
              {hasGoal(state) && (
                <MenuItem id="drop-goal" onPress={() => send(dropGoal)}>
                  {t("goal.none")}
                </MenuItem>
              )}
            </>
          )}
        </section>
      </div>
    </>
  );
}

/** @param {{ state: JumpsState, id: "board" | "goal" }} props */
function TextDialog({ state, id }) {
  const { dispatch } = usePage();
  const typing = state.typed[id];
  const inForce = useMemo(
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
        text={typing?.text ?? inForce}
        error={typing?.error}
        edit={(text) => type(id, text)}
        submit={(latest) => (onStage(latest).now.typed[id] ? commit(id) : openDialog(null))(latest)}
        takeFiles={(sources) => run(receiveAs(id, sources))}
      >
        {typing && inForce && (
          <Button id={`${id}-revert`} class="quiet" onPress={() => dispatch(discard(id))}>
            {t("board.revert")}
          </Button>
        )}
      </TextField>
      <p class="hint">{t("board.hint")}</p>
    </Dialog>
  );
}

/** @param {{ state: JumpsState }} props */
export const BoardDialog = ({ state }) => <TextDialog state={state} id="board" />;

/** @param {{ state: JumpsState }} props */
export const GoalDialog = ({ state }) => <TextDialog state={state} id="goal" />;
