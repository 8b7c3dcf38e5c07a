// The Undo and Redo buttons of a game, and the zoom buttons of a large picture.

import type { ComponentChildren } from "preact";
import type { Command } from "../base/command.ts";
import type { PuzzleState } from "../base/schema.ts";
import { zoomIn, zoomOut } from "../browser/gestures.ts";
import { t } from "../locales/words.ts";
import { redo, undo } from "../store/actions.ts";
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
  const { past, future } = useApp().history;
  return (
    <div class="game">
      <Button
        id="undo"
        class={isUrged ? "primary" : undefined}
        off={past.length === 0}
        action={undo}
      >
        {t("play.undo")}
      </Button>
      <Button id="redo" off={future.length === 0} action={redo}>
        {t("play.redo")}
      </Button>
      {children}
    </div>
  );
}

export function ZoomButtons<S extends PuzzleState>({
  showWhole,
  children,
}: {
  showWhole: Command<S>;
  children?: ComponentChildren;
}) {
  return (
    <div class="zoom">
      {children}
      <IconButton id="out" icon="out" label={t("view.out")} action={zoomOut} />
      <IconButton id="in" icon="in" label={t("view.in")} action={zoomIn} />
      <IconButton id="whole" icon="whole" label={t("view.whole")} command={showWhole} />
    </div>
  );
}
