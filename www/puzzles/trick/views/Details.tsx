// The details of the picture that the user has clicked, or has reached by keyboard.

import { t } from "../../../locales/words.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { choosesEnd, closeDetails, isInspected } from "../controls.ts";
import { endOn } from "../input.ts";
import { snapshotOf, summaryOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { cursorText, pictureText } from "../sentences.ts";

/** The element stays in the page while it is empty, so that a screen reader announces its changes. */
export function Details({ state }: { state: TrickState }) {
  const { picture } = snapshotOf(state);
  const { cursor } = state;
  if (!isInspected(state) || !picture || !cursor || cursor.by === "pointer")
    return (
      <div id="inspector" role="status" class="unseen">
        {cursor?.by === "keys" && cursorText(state)}
      </div>
    );
  const [, , middle = 0.5] = state.view ?? [];
  const isLow = picture.row - 0.5 > middle * summaryOf(state).rows;
  const canEnd = choosesEnd(state) && !picture.isHole && picture.removedIn !== undefined;
  const isClicked = cursor.by === "click";
  return (
    // The details lie over the half of the grid that the picture is not in.
    <div id="inspector" role="status" data-side={isLow ? "top" : "bottom"}>
      {isClicked && (
        <IconButton
          id="close-inspector"
          icon="close"
          label={t("dialog.close")}
          command={closeDetails}
        />
      )}
      <p>
        <b>{t("picture.name", { picture: String(cursor.picture) })}</b>{" "}
        {pictureText(state, picture)} {canEnd && !isClicked && <em>{t("picture.end-by-keys")}</em>}
      </p>
      {canEnd && isClicked && (
        <Button id="end-here" command={endOn(cursor.picture)}>
          {t("picture.end-here")}
        </Button>
      )}
    </div>
  );
}
