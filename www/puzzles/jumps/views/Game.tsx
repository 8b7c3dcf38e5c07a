// These are the controls for playing a game and for editing a board on the stage.

import { catalogue, randomSeed } from "../../../base/core.ts";
import { isLocked, isOn } from "../../../base/switches.ts";
import { formatMessage, t } from "../../../locales/words.ts";
import { execute } from "../../../store/actions.ts";
import { Button, Segments } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { Menu, MenuItem } from "../../../ui/Menu.tsx";
import { UndoRow } from "../../../ui/StageControls.tsx";
import type { Jump } from "../../../wasm/invariant_lab.js";
import { claimImpossible, deal, finish, hint, makeJump, startOver } from "../game.ts";
import { chooseTool, clearPieces } from "../input.ts";
import {
  hasGoal,
  isEditing,
  isOver,
  positionOf,
  proofOf,
  snapshotOf,
  summaryOf,
} from "../model.ts";
import type { JumpsState } from "../schema.ts";
import { jumpText, refusalReply } from "../sentences.ts";
import { GoalItems } from "./Board.tsx";
import { FinalBoard, showsResult } from "./Panels.tsx";

export function GameControls({ state }: { state: JumpsState }) {
  const off = isOver(state) || isEditing(state);
  return (
    <>
      <UndoRow>
        {!isLocked(state, "hint") && (
          <Button id="hint" off={off} command={hint}>
            {t("play.hint-button")}
          </Button>
        )}
        {!isLocked(state, "new") && (
          <Menu
            id="new"
            class={isOver(state) && !isEditing(state) ? "menu-button primary" : "menu-button"}
            face={t("play.new")}
          >
            <NewGame state={state} />
          </Menu>
        )}
      </UndoRow>
      {hasGoal(state) && !isLocked(state, "proof") && (
        <Button id="impossible" off={off || state.claim} command={claimImpossible}>
          {t("play.impossible")}
        </Button>
      )}
    </>
  );
}

function NewGame({ state }: { state: JumpsState }) {
  return (
    <>
      <MenuItem id="restart" off={state.game === "" && !state.claim} command={startOver}>
        {t("play.restart")}
      </MenuItem>
      <MenuItem id="finish" off={isOver(state) || isEditing(state)} command={finish}>
        {t("play.finish")}
      </MenuItem>
      {(["final", "board", "reach"] as const).map((kind) => (
        <section key={kind}>
          <h2>{t(`deal.${kind}`)}</h2>
          <div class="row">
            {catalogue().levels.map((level) => (
              <MenuItem
                key={level}
                id={`random-${kind}-${level}`}
                class=""
                command={deal(level, kind, randomSeed())}
              >
                {t(`level.${level}`)}
              </MenuItem>
            ))}
          </div>
        </section>
      ))}
      <GoalItems state={state} />
    </>
  );
}

/** The offered jumps come last, so that a longer score does not push them from under the pointer. */
export function GameResult({ state }: { state: JumpsState }) {
  return (
    <>
      {!isLocked(state, "score") && <Score state={state} />}
      {!proofOf(state) && <Offers state={state} />}
    </>
  );
}

function Offers({ state }: { state: JumpsState }) {
  const { store } = useApp();
  const { offers } = snapshotOf(state);
  const setPreview = (preview: Jump | null) =>
    store.dispatchQuietly(execute<JumpsState>(() => ({ patch: { preview } })));
  return (
    <fieldset class="offers" aria-label={t("play.offers")}>
      {offers.map(({ jump, refusal }, index) => (
        <Button
          key={jumpText(jump)}
          id={`offer-${index + 1}`}
          class={refusal ? "illegal" : jump.direction}
          aria-description={refusal && formatMessage(refusalReply(jump, refusal).text)}
          aria-keyshortcuts={String(index + 1)}
          command={makeJump(jump)}
          onPointerEnter={() => setPreview(refusal ? null : jump)}
          onPointerLeave={() => setPreview(null)}
        >
          <kbd translate={false}>{index + 1}</kbd>
          {jumpText(jump)}
        </Button>
      ))}
    </fieldset>
  );
}

function Score({ state }: { state: JumpsState }) {
  if (showsResult(state)) return <FinalBoard state={state} />;
  const { remaining } = snapshotOf(state);
  const moves = positionOf(state);
  const { par } = summaryOf(state);
  const { hints } = state;
  // With a goal, par and the moves left would give away whether it can be reached.
  const showsPar = !hasGoal(state) && par !== undefined;
  const details = [
    showsPar && t("play.par", { par }),
    showsPar && isOn(state, "remaining") && t("play.remaining", { moves: remaining }),
    hints > 0 && t("play.hints", { hints }),
  ];
  return (
    <p id="score" class="result screen-only">
      {(showsPar || moves > 0) && <b>{t("play.moves", { moves })}</b>}{" "}
      {details.filter(Boolean).join(" · ")}
    </p>
  );
}

/** These stand where jumps are offered. That place is empty after Done, so a second click hits nothing. */
export function EditTools({ state }: { state: JumpsState }) {
  return (
    <div class="row">
      <Segments
        id="tool"
        label={t("tool.label")}
        choices={["add", "remove"] as JumpsState["tool"][]}
        chosen={state.tool}
        name={(tool) => t(tool === "add" ? "tool.add" : "tool.remove")}
        command={chooseTool}
      />
      <Button id="clear-pieces" command={clearPieces}>
        {t("field.clear")}
      </Button>
      <Button id="done" class="primary" command={chooseTool("jump")}>
        {t("edit.done")}
      </Button>
    </div>
  );
}
