// These components surround the strip: the legend of the two jumps, the zoom and the switches.

import { isLocked } from "../../../base/switches.ts";
import { t } from "../../../locales/words.ts";
import { Button, IconButton, Switches } from "../../../ui/Button.tsx";
import { MenuChoice } from "../../../ui/Menu.tsx";
import { ZoomButtons } from "../../../ui/StageControls.tsx";
import type { Direction } from "../../../wasm/invariant_lab.js";
import { hasGoal, isCompared, proofOf } from "../model.ts";
import { followAction, isCrowdingMarked, isShown, showWhole, switchesOf } from "../picture.ts";
import type { JumpsState } from "../schema.ts";
import { setStepSize, stepSize } from "../track.ts";

const SQUARE_CENTRES = [20, 58, 96];

function JumpCard({ direction }: { direction: Direction }) {
  const isRight = direction === "right";
  return (
    <span class={`jump-card ${direction}`}>
      <svg viewBox="0 0 116 82" aria-hidden="true">
        <path class="arc" d="M20 44C20-8 96-8 96 44M58 44C58 14 96 14 96 44" />
        {SQUARE_CENTRES.map((x, index) => {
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
        <strong class={direction}>{t(`jumps.jump-${direction}`)}</strong>{" "}
        {t(`jumps.card-${direction}`)}
      </span>
    </span>
  );
}

export const Legend = () => (
  <p id="jump-cards">
    <JumpCard direction="right" />
    <JumpCard direction="left" />
  </p>
);

export function Zoom({ state }: { state: JumpsState }) {
  if (proofOf(state) || (state.camera?.isSmall !== false && state.view === null)) return null;
  if (isCompared(state)) {
    return (
      <Button id="back-to-place" command={showWhole}>
        {t("answer.back")}
      </Button>
    );
  }
  return (
    <ZoomButtons showWhole={showWhole}>
      {!state.follow && state.view && (
        <IconButton
          id="follow"
          class="icon primary"
          icon="follow"
          label={t("view.follow")}
          command={followAction}
        />
      )}
    </ZoomButtons>
  );
}

/** Explains the crowding marks, unless bars or powers take up the room under the squares. */
export function Overlay({ state }: { state: JumpsState }) {
  return isCrowdingMarked(state) && !isShown(state, "bars") && !isShown(state, "powers") ? (
    <p class="crowding-key">{t("legend.crowding")}</p>
  ) : null;
}

export function Options({ state }: { state: JumpsState }) {
  return (
    <>
      {state.mode === "watch" && (
        <MenuChoice
          id="by"
          label={t("by.label")}
          choices={["move", "run"] as const}
          chosen={stepSize(state)}
          name={(by) => t(`by.${by}`)}
          command={setStepSize}
        />
      )}
      <Switches state={state} defaults={switchesOf(state)} />
      {state.mode === "play" && !hasGoal(state) && (
        <Switches state={state} defaults={{ remaining: false }} />
      )}
      {!hasGoal(state) && !isLocked(state, "score") && (
        <Switches state={state} defaults={{ result: false }} />
      )}
    </>
  );
}
