// The Undo and Redo buttons of a game, and the zoom buttons of a large picture.

import type { ComponentChildren } from "preact";
import { gesture } from "../browser/gestures.ts";
import { ZOOM_STEP } from "../browser/keys.ts";
import { t } from "../locales/words.ts";
import { redo, undo } from "../store/actions.ts";
import { onStage } from "../store/state.ts";
import { Button, IconButton } from "./Button.tsx";
import { useApp } from "./context.ts";

/** A game's row of buttons, which starts with Undo and Redo. `isUrged` highlights Undo. */
export function UndoRow({
  isUrged,
  children,
}: {
  isUrged?: boolean;
  children?: ComponentChildren;
}) {
  const { app, dispatch } = useApp();
  const { past, future } = onStage(app).history;
  return (
    <div class="game">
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
      {children}
    </div>
  );
}

export function ZoomButtons({
  onWhole,
  children,
}: {
  onWhole: () => void;
  children?: ComponentChildren;
}) {
  const { dispatch } = useApp();
  const zoomBy = (factor: number) => dispatch(gesture(({ zoom }) => zoom?.(factor)));
  return (
    <div class="zoom">
      {children}
      <IconButton id="out" icon="out" label={t("view.out")} onPress={() => zoomBy(1 / ZOOM_STEP)} />
      <IconButton id="in" icon="in" label={t("view.in")} onPress={() => zoomBy(ZOOM_STEP)} />
      <IconButton id="whole" icon="whole" label={t("view.whole")} onPress={onWhole} />
    </div>
  );
}
