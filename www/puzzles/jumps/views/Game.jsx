// The controls of Play, and of editing on the stage.

import { catalogue, randomSeed } from "../../../base/core.js";
import { isHidden, isOn } from "../../../base/switches.js";
import { say, t } from "../../../locales/words.js";
import { run } from "../../../store/actions.js";
import { Button, Segments } from "../../../ui/Button.jsx";
import { usePage } from "../../../ui/context.js";
import { Menu, MenuItem } from "../../../ui/Menu.jsx";
import { UndoButtons } from "../../../ui/StageControls.jsx";
import { claimImpossible, deal, finish, hint, makeJump, startOver } from "../game.js";
import { chooseTool } from "../input.js";
import { hasGoal, isOver, positionOf, proofOf, snapshotOf, summaryOf } from "../model.js";
import { jumpText, refusalReply } from "../sentences.js";
import { FinalBoard, showsResult } from "./Panels.jsx";

/** @import { Jump } from "../../../wasm/invariant_lab.js" */
/** @import { JumpsState } from "../schema.js" */

/** @param {{ state: JumpsState }} props */
export function GameControls({ state }) {
  const { send } = usePage();
  const off = isOver(state);
  return (
    <>
      <div class="game">
        <UndoButtons />
        {!isHidden(state, "hint") && (
          <Button id="hint" once off={off} onPress={() => send(hint)}>
            {t("play.hint-button")}
          </Button>
        )}
        {!isHidden(state, "new") && (
          <Menu id="new" class={off ? "menu-button primary" : "menu-button"} face={t("play.new")}>
            <NewGame state={state} />
          </Menu>
        )}
      </div>
      {hasGoal(state) && (
        <Button id="impossible" off={off || state.claim} onPress={() => send(claimImpossible)}>
          {t("play.impossible")}
        </Button>
      )}
    </>
  );
}

/** @param {{ state: JumpsState }} props */
function NewGame({ state }) {
  const { send } = usePage();
  return (
    <>
      <MenuItem
        id="restart"
        off={state.game === "" && !state.claim}
        onPress={() => send(startOver)}
      >
        {t("play.restart")}
      </MenuItem>
      <MenuItem id="finish" off={isOver(state)} onPress={() => send(finish)}>
        {t("play.finish")}
      </MenuItem>
      {
        /** @type {const} */ (["final", "board", "reach"]).map((kind) => (
          <section key={kind}>
            <h2>{t(`deal.${kind}`)}</h2>
            <div class="row">
              {catalogue().levels.map((level) => (
                <MenuItem
                  key={level}
                  id={`random-${kind}-${level}`}
                  class=""
                  onPress={() => send(deal(level, kind, randomSeed()))}
                >
                  {t(`level.${level}`)}
                </MenuItem>
              ))}
            </div>
          </section>
        ))
      }
    </>
  );
}

/** The jumps from the chosen square, and the score. @param {{ state: JumpsState }} props */
export function GameResult({ state }) {
  return (
    <>
      {snapshotOf(state).count > 0 && !proofOf(state) && <Offers state={state} />}
      {!isHidden(state, "score") && <Score state={state} />}
    </>
  );
}

/** @param {{ state: JumpsState }} props */
function Offers({ state }) {
  const { store, send } = usePage();
  const { offers } = snapshotOf(state);
  const look = (/** @type {Jump | null} */ preview) =>
    store.dispatchQuietly(run(() => ({ patch: { preview } })));
  return (
    <fieldset class="offers" aria-label={t("play.offers")}>
      {offers.map(({ jump, refusal }, index) => (
        <Button
          key={jumpText(jump)}
          id={`offer-${index + 1}`}
          class={refusal ? "illegal" : jump.direction}
          once
          aria-description={refusal && say(refusalReply(jump, refusal).text)}
          aria-keyshortcuts={String(index + 1)}
          onPress={() => send(makeJump(jump))}
          onPointerEnter={() => look(refusal ? null : jump)}
          onPointerLeave={() => look(null)}
        >
          <kbd translate={false}>{index + 1}</kbd>
          {jumpText(jump)}
        </Button>
      ))}
    </fieldset>
  );
}

/** @param {{ state: JumpsState }} props */
function Score({ state }) {
  if (showsResult(state)) return <FinalBoard state={state} />;
  const { remaining } = snapshotOf(state);
  const [moves, { par }, { hints }] = [positionOf(state), summaryOf(state), state];
  // With a goal, par and the moves left would tell whether it can be reached.
  const isOpen = !hasGoal(state);
  const details = [
    isOpen && t("play.par", { par }),
    isOpen && isOn(state, "remaining") && t("play.remaining", { moves: remaining }),
    hints > 0 && t("play.hints", { hints }),
  ];
  return (
    <p id="score" class="result screen-only">
      {(isOpen || moves > 0) && <b>{t("play.moves", { moves })}</b>}{" "}
      {details.filter(Boolean).join(" · ")}
    </p>
  );
}

/** @param {{ state: JumpsState }} props */
export function EditControls({ state }) {
  const { send } = usePage();
  return (
    <div class="game">
      <Segments
        id="tool"
        label={t("tool.label")}
        choices={/** @type {JumpsState["tool"][]} */ (["add", "remove"])}
        chosen={state.tool}
        name={(tool) => t(tool === "add" ? "tool.add" : "tool.remove")}
        onChoose={(tool) => send(chooseTool(tool))}
      />
      <UndoButtons />
      <Button id="done" class="primary" once onPress={() => send(chooseTool("jump"))}>
        {t("edit.done")}
      </Button>
    </div>
  );
}
