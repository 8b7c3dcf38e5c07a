// What stands round the strip: the two jumps, the zoom, and the switches.

import { isHidden, isOn } from "../../../base/switches.js";
import { t } from "../../../locales/words.js";
import { openDialog } from "../../../store/actions.js";
import { Button, IconButton, Segments, Switch } from "../../../ui/Button.jsx";
import { usePage } from "../../../ui/context.js";
import { MenuRow } from "../../../ui/Menu.jsx";
import { ZoomButtons } from "../../../ui/StageControls.jsx";
import { hasGoal, isCompared, proofOf, snapshotOf } from "../model.js";
import { followAction, showWhole, switchesOf } from "../picture.js";
import { stepSize, usualStep } from "../track.js";

/** @import { Direction } from "../../../wasm/invariant_lab.js" */
/** @import { JumpsState } from "../schema.js" */

const PLACES = [20, 58, 96];

/** @param {{ direction: Direction }} props */
function JumpCard({ direction }) {
  const isRight = direction === "right";
  return (
    <span class={`jump-card ${direction}`}>
      <svg viewBox="0 0 116 82" aria-hidden="true">
        <path class="arc" d="M20 44C20-8 96-8 96 44M58 44C58 14 96 14 96 44" />
        {PLACES.map((x, index) => {
          const isLanding = (index === 2) === isRight;
          return (
            <g key={x} transform={`translate(${x})`}>
              <rect class="square" x="-17.5" y="68" width="35" height="13" rx="3" />
              <path
                class={isLanding ? "ghost" : "coin"}
                d="M-13.500 56v6a13.500 4.500 0 0027 0v-6a13.500 4.500 0 00-27 0a13.500 4.500 0 0027 0"
              />
              {isLanding && <path class="head" d="M-4.500 40h9l-4.500 8z" />}
            </g>
          );
        })}
      </svg>
      <span>
        <strong>{t(`jumps.jump-${direction}`)}</strong> {t(`jumps.card-${direction}`)}
      </span>
    </span>
  );
}

export function Legend() {
  const { dispatch } = usePage();
  return (
    <Button id="jump-cards" title={t("rules.button")} onPress={() => dispatch(openDialog("rules"))}>
      <JumpCard direction="right" />
      <JumpCard direction="left" />
    </Button>
  );
}

/** @param {{ state: JumpsState }} props */
export function Zoom({ state }) {
  const { send } = usePage();
  if (proofOf(state) || (state.camera?.isSmall !== false && state.view === null)) return null;
  if (isCompared(state)) {
    return (
      <Button id="back-to-place" onPress={() => send(showWhole)}>
        {t("answer.back")}
      </Button>
    );
  }
  return (
    <ZoomButtons onWhole={() => send(showWhole)}>
      {!state.follow && state.view && (
        <IconButton
          id="follow"
          class="icon primary"
          icon="follow"
          label={t("view.follow")}
          onPress={() => send(followAction)}
        />
      )}
    </ZoomButtons>
  );
}

/** The key to the marks under the squares, where nothing else stands there. @param {{ state: JumpsState }} props */
export function Overlay({ state }) {
  const shows = (/** @type {"crowding" | "bars" | "powers"} */ name) =>
    isOn(state, name, switchesOf(state)[name]);
  const isMarked = shows("crowding") && !snapshotOf(state).isFinal && !proofOf(state);
  return isMarked && !shows("bars") && !shows("powers") ? (
    <p class="crowding-key">{t("legend.crowding")}</p>
  ) : null;
}

/** @param {{ state: JumpsState }} props */
export function Options({ state }) {
  const { send } = usePage();
  return (
    <>
      {state.mode === "watch" && (
        <MenuRow label={t("by.label")}>
          <Segments
            id="by"
            label={t("by.label")}
            choices={/** @type {const} */ (["move", "run"])}
            chosen={stepSize(state)}
            name={(by) => t(`by.${by}`)}
            onChoose={(by) =>
              send((latest) => ({ patch: { by: by === usualStep(latest) ? null : by } }))
            }
          />
        </MenuRow>
      )}
      {Object.entries(switchesOf(state)).map(([name, usually]) => (
        <Switch key={name} state={state} name={name} usually={usually} />
      ))}
      {state.mode === "play" && !hasGoal(state) && <Switch state={state} name="remaining" />}
      {!hasGoal(state) && !isHidden(state, "score") && <Switch state={state} name="result" />}
    </>
  );
}
