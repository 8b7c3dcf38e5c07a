// The actions that change the puzzle on stage: a command, an undo or a redo.

import type { Command, CommandResult } from "../base/command.ts";
import type { History } from "../base/history.ts";
import {
  hasMoved,
  hasSameInput,
  holdsWork,
  isEdited,
  record,
  redone,
  undone,
} from "../base/history.ts";
import type { Puzzle } from "../base/puzzle.ts";
import type { Fields, PuzzleState } from "../base/schema.ts";
import { lossesOf, ofKind, pickFields, resetFields, update } from "../base/schema.ts";
import { carriedInput, historyFor, withActivity } from "../base/workspace.ts";
import type { Message } from "../locales/words.ts";
import { message } from "../locales/words.ts";
import type { Action, DisplaySettings, Notice, State } from "./state.ts";
import { onStage, ownPuzzle, resetStage, stageOf, withHistory, withWorkspace } from "./state.ts";

/** A step taken by hand is worth seeing, so it is never animated faster than this. */
const FASTEST_BY_HAND = 2;

function motionOf(
  puzzle: Puzzle,
  before: PuzzleState,
  now: PuzzleState,
  speed: number,
  start = 0,
): State["motion"] {
  const from = puzzle.timeline.track(before).position;
  const to = puzzle.timeline.track(now).position;
  if (from === to) return null;
  const { seconds } = puzzle.timeline.track(to > from ? now : before);
  return { before, seconds: seconds(Math.min(from, to), Math.max(from, to)) / speed, start };
}

/**
 * Prepares for a patch that goes on in another activity, as when a piece is dragged in Watch. It puts
 * that activity on stage, and adds the board on show to the patch.
 */
function handOver(state: State, patch: Fields): [State, Fields] {
  const { puzzle, history, now, scene } = onStage(state);
  const target = pickFields(puzzle, { ...now, ...patch }, ofKind("activity"));
  const stopped = { ...state, playing: null, motion: null, notice: null };
  if (scene) {
    // A scene has one history for all its modes, so that Undo leads back to what the class saw.
    const fresh = resetFields(puzzle, now, ofKind("position", "transient"));
    return [withHistory(stopped, record(history, { ...fresh, ...target })), patch];
  }
  const { workspace } = ownPuzzle(state);
  const input = carriedInput(puzzle, now);
  const next = withActivity(puzzle, workspace, historyFor(puzzle, workspace, target, input));
  return [withWorkspace(stopped, next), { ...input, ...patch }];
}

/** The animation, the playback and the notice once a command has led from what is on stage to `now`. */
function effectsOf(
  state: State,
  now: PuzzleState,
  result: CommandResult<PuzzleState>,
  isPlayback: boolean,
) {
  const { puzzle, now: before } = onStage(state);
  const { animate, playUntil, merge, notes = [], losses = [] } = result;
  const isMoved = hasMoved(puzzle, before, now);
  let { motion, playing } = isMoved ? resetStage(state) : state;

  if (animate) {
    const speed = isPlayback ? now.speed : Math.min(now.speed, FASTEST_BY_HAND);
    motion = motionOf(puzzle, before, now, speed, animate === true ? 0 : animate);
  }
  if (playUntil !== undefined) {
    const { position, end } = puzzle.timeline.track(now);
    const until = playUntil === true ? end : playUntil;
    playing = position < until ? { until } : null;
  }

  // A notice is about the moment at which it appeared, so it goes when the user moves on.
  let notice = !merge && !isPlayback && (playUntil || isMoved) ? null : state.notice;
  const offer = { label: message("play.undo"), action: undoTo(before) };
  if (losses.length > 0) notice = { lines: [...notes, ...losses], offer };
  else if (notes.length > 0) notice = { lines: notes };
  return { motion, playing, notice };
}

/** Turns a puzzle's command into an action. `isPlayback` is true when the clock sends it, rather than a user. */
export const execute =
  <S extends PuzzleState = PuzzleState>(command: Command<S>, isPlayback = false): Action =>
  (original) => {
    const { puzzle, now: shown, scene } = onStage(original);
    // A puzzle's commands are only sent while that puzzle is on stage.
    const result = (command as unknown as Command<PuzzleState>)(shown, stageOf(original));
    if (Object.keys(result).length === 0) return original;
    const { patch: given = {}, merge, dialog = original.dialog, followUp } = result;

    const { activity } = puzzle.state;
    const isHandedOver = activity({ ...shown, ...given }) !== activity(shown);
    const [state, patch] = isHandedOver ? handOver(original, given) : [original, given];
    const { history, now: before } = onStage(state);
    const now = update(puzzle, before, patch);
    const isNewInput = isHandedOver || !hasSameInput(puzzle, before, now);
    if (isNewInput && scene?.isFixed) return original;

    const isEdit = isEdited(puzzle, before, now);
    // The user has not been looking at this activity, so what they changed is no explanation.
    const replacesUnseen = isHandedOver && !scene && isEdit && holdsWork(puzzle, history);
    const resets = replacesUnseen
      ? [message("loss.replaced", { mode: message(`mode.${now.mode}`) })]
      : lossesOf(puzzle, before, now, patch);
    const losses = [...(result.losses ?? []), ...resets];

    const isStep = isEdit && merge !== "stroke";
    const next: State = {
      ...withHistory(state, isStep ? record(history, now) : { ...history, now }),
      ...effectsOf(state, now, { ...result, losses }, isPlayback),
      dialog,
      navigationCount: state.navigationCount + Number(isNewInput && !merge),
    };
    if (!followUp) return next;
    // One Undo must bring replaced work back, so then the follow-up joins the same step.
    const joined: Command<PuzzleState> = (...args) => ({ ...followUp(...args), merge: "stroke" });
    return execute(losses.length > 0 || merge === "stroke" ? joined : followUp)(next);
  };

const inHistory =
  (travel: (puzzle: Puzzle, history: History) => History): Action =>
  (state) => {
    const { puzzle, history, now: before } = onStage(state);
    const next = travel(puzzle, history);
    if (next === history) return state;
    const distance =
      puzzle.timeline.track(next.now).position - puzzle.timeline.track(before).position;
    const isOneMove =
      Math.abs(distance) === 1 &&
      next.now.mode === before.mode &&
      hasSameInput(puzzle, before, next.now);
    const motion = isOneMove ? motionOf(puzzle, before, next.now, FASTEST_BY_HAND) : null;
    return { ...withHistory(resetStage(state), next), motion };
  };

export const undo = inHistory(undone);
export const redo = inHistory(redone);

/** Undoes all the steps back to `target`, since a notice outlasts a row of edits, and closes the editor. */
const undoTo = (target: PuzzleState) =>
  inHistory((puzzle, history) => {
    let next = history;
    while (next.past.length > 0 && isEdited(puzzle, target, next.now)) next = undone(puzzle, next);
    return { ...next, now: { ...next.now, ...puzzle.state.closeEditor(next.now) } };
  });

export const setDisplay =
  (display: Partial<DisplaySettings>): Action =>
  (state) => ({ ...state, display: { ...state.display, ...display } });

export const notify =
  (notice: Notice | null): Action =>
  (state) => ({ ...state, notice });

export const notifyError = (reason: Message) => notify({ lines: [reason], isError: true });

export const openDialog =
  (dialog: string | null): Action =>
  (state) => ({ ...state, dialog, playing: null });
