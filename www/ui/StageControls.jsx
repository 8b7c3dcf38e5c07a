// Controls that every game, and every large picture, has.

import { gesture } from "../browser/gestures.js";
import { ZOOM_STEP } from "../browser/keys.js";
import { t } from "../locales/words.js";
import { redo, undo } from "../store/actions.js";
import { onStage } from "../store/state.js";
import { Button, IconButton } from "./Button.jsx";
import { usePage } from "./context.js";

/** @import { ComponentChildren } from "preact" */

/** @param {{ isUrged?: boolean }} props whether undoing is the thing to do */
export function UndoButtons({ isUrged }) {
  const { page, dispatch } = usePage();
  const { past, future } = onStage(page).history;
  return (
    <>
      <Button
        id="undo"
        class={isUrged ? "primary" : undefined}
        off={past.length === 0}
        onPress={() => dispatch(undo)}
      >
        {t("play.undo")}
      </Button>
      <Button id="redo" off={future.length === 0} onPress={() => dispatch(redo)}>
        {t("play.redo")}
      </Button>
    </>
  );
}

/** @param {{ onWhole: () => void, children?: ComponentChildren }} props */
export function ZoomButtons({ onWhole, children }) {
  const { dispatch } = usePage();
  const zoomBy = (/** @type {number} */ factor) => dispatch(gesture(({ zoom }) => zoom?.(factor)));
  return (
    <div class="zoom">
      {children}
      <IconButton id="out" icon="out" label={t("view.out")} onPress={() => zoomBy(1 / ZOOM_STEP)} />
      <IconButton id="in" icon="in" label={t("view.in")} onPress={() => zoomBy(ZOOM_STEP)} />
      <IconButton id="whole" icon="whole" label={t("view.whole")} onPress={onWhole} />
    </div>
  );
}
