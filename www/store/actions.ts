// The actions that change the puzzle on stage: a command, an undo or a redo.

import type { Command } from "../base/command.ts";
import type { History } from "../base/history.ts";
import { editedFields, hasMoved, isEdited, record, redone, undone } from "../base/history.ts";
import type { Puzzle } from "../base/puzzle.ts";
import type { Fields, PuzzleState } from "../base/schema.ts";
import { lossesOf, pickFields, resetFields, update } from "../base/schema.ts";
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
  const target = pickFields(puzzle, { ...now, ...patch }, ({ kind }) => kind === "activity");
  const stopped = { ...state, playing: null, motion: null, notice: null };
  if (scene) {
    // A scene has one history for all its modes, so that Undo leads back to what the class saw.
    const fresh = resetFields(
      puzzle,
      now,
      ({ kind }) => kind === "position" || kind === "transient",
    );
    return [withHistory(stopped, record(history, { ...fresh, ...target })), patch];
  }
  const { workspace } = ownPuzzle(state);
  const input = carriedInput(puzzle, now);
  const next = withActivity(puzzle, workspace, historyFor(puzzle, workspace, target, input));
  return [withWorkspace(stopped, next), { ...input, ...patch }];
}

/**
 * Turns a puzzle's command into an action. It applies the patch, records the undo step, and starts
 * any animation. `isPlayback` is true when the clock sends the command, rather than a user.
 */
export const execute =
  <S extends PuzzleState = PuzzleState>(command: Command<S>, isPlayback = false): Action =>
  (original) => {
    const { puzzle, now: shown, scene } = onStage(original);
    // A puzzle's commands are only sent while that puzzle is on stage.
    const result = command(shown as S, stageOf(original));
    if (Object.keys(result).length === 0) return original;
    const { animate, playUntil, merge, notes = [], dialog = original.dialog, followUp } = result;

    const { activity } = puzzle.state;
    const isHandedOver = activity({ ...shown, ...result.patch }) !== activity(shown);
    const [state, patch] = isHandedOver
      ? handOver(original, result.patch ?? {})
      : [original, result.patch ?? {}];
    const { history, now: before } = onStage(state);
    const now = update(puzzle, before, patch);
    const edited = editedFields(puzzle, before, now);
    const isNewInput = isHandedOver || edited.some(([, { kind }]) => kind === "input");
    if (isNewInput && scene?.isFixed) return original;
    const isStep = edited.length > 0 && merge !== "stroke";

    const losses = [...(result.losses ?? []), ...lossesOf(puzzle, before, now, patch)];
    const offer =
      losses.length > 0 ? { label: message("play.undo"), action: undoTo(before) } : undefined;
    const lines = [...notes, ...losses];
    const isMove = hasMoved(puzzle, before, now);
    // A notice is about the moment at which it appeared, so it goes when the user moves on.
    const isNoticeOver = (isMove || Boolean(playUntil)) && !merge && !isPlayback;

    const { position, end } = puzzle.timeline.track(now);
    const until = playUntil === true ? end : playUntil;
    const speed = isPlayback ? now.speed : Math.min(now.speed, FASTEST_BY_HAND);
    const next: State = {
      ...withHistory(state, isStep ? record(history, now) : { ...history, now }),
      ...(isMove && { playing: null, motion: null }),
      ...(animate && {
        motion: motionOf(puzzle, before, now, speed, animate === true ? 0 : animate),
      }),
      ...(until !== undefined && { playing: position < until ? { until } : null }),
      ...(isNoticeOver && { notice: null }),
      ...(lines.length > 0 && { notice: { lines, offer } }),
      dialog,
      navigationCount: state.navigationCount + Number(isNewInput && !merge),
    };
    if (!followUp) return next;
    // One Undo must bring replaced work back, so then the follow-up joins the same step.
    const joined: Command<S> = (...given) => ({ ...followUp(...given), merge: "stroke" });
    return execute(offer || merge === "stroke" ? joined : followUp)(next);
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
      editedFields(puzzle, before, next.now).every(([, { kind }]) => kind === "work");
    const motion = isOneMove ? motionOf(puzzle, before, next.now, FASTEST_BY_HAND) : null;
    return { ...withHistory(resetStage(state), next), motion };
  };

export const undo = inHistory(undone);
export const redo = inHistory(redone);

/** Undoes as many steps as it takes to get back to `target`, since a notice outlasts a row of edits. */
const undoTo = (target: PuzzleState) =>
  inHistory((puzzle, history) => {
    let next = history;
    while (next.past.length > 0 && isEdited(puzzle, target, next.now)) next = undone(puzzle, next);
    return next;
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
