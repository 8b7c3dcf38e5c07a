// The controls of the three roles in Play: spectator, room and magician.

import { randomSeed } from "../../../base/core.ts";
import { isLocked, isOn, toggle } from "../../../base/switches.ts";
import { t } from "../../../locales/words.ts";
import { seek, step } from "../../../store/player.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { LineInput } from "../../../ui/LineInput.tsx";
import { UndoRow } from "../../../ui/StageControls.tsx";
import { chosenMoves, removePicked, startOver, wander } from "../games.ts";
import { isAtEnd, isOpenGame, positionOf, snapshotOf, summaryOf } from "../model.ts";
import type { TrickState } from "../schema.ts";
import { roomCue } from "../sentences.ts";

const MOST_DOTS = 24;

function NewButton({ state, isUrged, off }: { state: TrickState; isUrged: boolean; off: boolean }) {
  if (isLocked(state, "new")) return null;
  return (
    <Button id="restart" class={isUrged ? "primary" : undefined} off={off} command={startOver}>
      {t("play.new")}
    </Button>
  );
}

export function SpectatorControls({ state }: { state: TrickState }) {
  const { app } = useApp();
  const isCaught = positionOf(state) === summaryOf(state).lastTick;
  const isWaiting = !isCaught && snapshotOf(state).choices.length === 0;
  return (
    <UndoRow>
      <NewButton state={state} isUrged={isCaught} off={state.walk === ""} />
      {isWaiting && !app.playing ? (
        <Button id="go-on" class="primary" action={step(1)}>
          {t("finger.go-on")}
        </Button>
      ) : (
        <Button id="wander" off={isCaught} command={wander(randomSeed())}>
          {t("finger.wander")}
        </Button>
      )}
    </UndoRow>
  );
}

export function MoveDots({ state }: { state: TrickState }) {
  const { rounds, moves: made } = snapshotOf(state).moment;
  const moves = summaryOf(state).rounds[rounds]?.moves;
  if (moves === undefined) return null;
  const dots = Array.from({ length: moves <= MOST_DOTS ? moves : 0 }, (_, index) => index);
  return (
    <p id="moves-made" class="move-dots screen-only">
      {dots.map((index) => (
        <i key={index} class={index < made ? "made" : undefined} />
      ))}
      <span class={dots.length > 0 ? "unseen" : undefined}>
        {t("finger.counter", { made, moves })}
      </span>
    </p>
  );
}

/** A double click on the button must not skip an instruction that the room has yet to hear. */
export function RoomControls({ state }: { state: TrickState }) {
  const cue = roomCue(state);
  return (
    <div class="game">
      <Button
        id="room-next"
        class="primary large"
        once
        off={cue === "removed" && isAtEnd(state)}
        action={cue === "reveal" ? seek(0) : step(1)}
      >
        {t(`room.${cue}-button`)}
      </Button>
    </div>
  );
}

export function MagicianControls({ state }: { state: TrickState }) {
  const { mostMoves, isAtFault, rounds, verdict } = summaryOf(state);
  const isOpen = isOpenGame(state);
  const count = state.picked.length;
  return (
    <>
      <div class="game">
        <span aria-hidden="true">K =</span>
        <fieldset disabled={!isOpen}>
          <LineInput
            id="k"
            label={t("magician.k")}
            value={String((isOpen ? chosenMoves(state) : rounds.at(-1)?.moves) ?? "")}
            size={String(mostMoves).length}
            isDigits
          />
        </fieldset>
        <Button id="remove" class="primary" off={count === 0} command={removePicked}>
          {t("magician.remove", { count })}
        </Button>
      </div>
      <UndoRow isUrged={isAtFault}>
        {!isLocked(state, "aid") && (
          <Button
            id="hint"
            title={t("switch.aid")}
            aria-pressed={isOn(state, "aid")}
            off={!isOpen}
            command={toggle("aid")}
          >
            {t("play.hint-button")}
          </Button>
        )}
        <NewButton
          state={state}
          isUrged={verdict?.kind === "accepted"}
          off={state.game === "" && state.picked.length === 0}
        />
      </UndoRow>
    </>
  );
}
