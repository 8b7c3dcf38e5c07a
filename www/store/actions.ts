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

/** What a command's patch does to the puzzle. */
interface Change {
  puzzle: Puzzle;
  /** The page's state just before, with the activity that the patch is for already on stage. */
  state: State;
  before: PuzzleState;
  now: PuzzleState;
  result: CommandResult<PuzzleState>;
  isNewInput: boolean;
  /** The messages about work that it replaces. */
  losses: Message[];
}

function changeOf(original: State, result: CommandResult<PuzzleState>): Change {
  const { patch: given = {}, losses = [] } = result;
  const { puzzle, now: shown } = onStage(original);
  const { activity } = puzzle.state;
  const isHandedOver = activity({ ...shown, ...given }) !== activity(shown);
  const [state, patch] = isHandedOver ? handOver(original, given) : [original, given];
  const { history, now: before, scene } = onStage(state);
  const now = update(puzzle, before, patch);
  const isNewInput = isHandedOver || !hasSameInput(puzzle, before, now);
  // The user has not been looking at this activity, so what they changed is no explanation.
  const replacesUnseen =
    isHandedOver && !scene && holdsWork(puzzle, history) && isEdited(puzzle, before, now);
  const resets = replacesUnseen
    ? [message("loss.replaced", { mode: message(`mode.${now.mode}`) })]
    : lossesOf(puzzle, before, now, patch);
  return { puzzle, state, before, now, result, isNewInput, losses: [...losses, ...resets] };
}

function historyAfter({ puzzle, state, before, now, result }: Change) {
  const { history } = onStage(state);
  const isStep = result.merge !== "stroke" && isEdited(puzzle, before, now);
  return isStep ? record(history, now) : { ...history, now };
}

function motionAfter({ puzzle, state, before, now, result }: Change, isPlayback: boolean) {
  if (!result.animate) return hasMoved(puzzle, before, now) ? null : state.motion;
  const speed = isPlayback ? now.speed : Math.min(now.speed, FASTEST_BY_HAND);
  return motionOf(puzzle, before, now, speed, result.animate === true ? 0 : result.animate);
}

function playingAfter({ puzzle, state, before, now, result: { playUntil } }: Change) {
  if (playUntil === undefined) return hasMoved(puzzle, before, now) ? null : state.playing;
  const { position, end } = puzzle.timeline.track(now);
  const until = playUntil === true ? end : playUntil;
  return position < until ? { until } : null;
}

/** A notice is about the moment at which it appeared, so it goes when the user moves on. */
function noticeAfter({ puzzle, state, before, now, result, losses }: Change, isPlayback: boolean) {
  const { notes = [], merge, playUntil } = result;
  const offer = { label: message("play.undo"), action: undoTo(before) };
  if (losses.length > 0) return { lines: [...notes, ...losses], offer };
  if (notes.length > 0) return { lines: notes };
  const isMovingOn = !merge && !isPlayback && (playUntil || hasMoved(puzzle, before, now));
  return isMovingOn ? null : state.notice;
}

/** Turns a puzzle's command into an action. `isPlayback` is true when the clock sends it, rather than a user. */
export const execute =
  <S extends PuzzleState = PuzzleState>(command: Command<S>, isPlayback = false): Action =>
  (state) => {
    const { now, scene } = onStage(state);
    // A puzzle's commands are only sent while that puzzle is on stage.
    const result = (command as unknown as Command<PuzzleState>)(now, stageOf(state));
    if (Object.keys(result).length === 0) return state;
    const change = changeOf(state, result);
    if (change.isNewInput && scene?.isFixed) return state;

    const { merge, dialog = state.dialog, followUp } = result;
    const next: State = {
      ...withHistory(change.state, historyAfter(change)),
      motion: motionAfter(change, isPlayback),
      playing: playingAfter(change),
      notice: noticeAfter(change, isPlayback),
      dialog,
      navigationCount: state.navigationCount + Number(change.isNewInput && !merge),
    };
    if (!followUp) return next;
    // One Undo must bring replaced work back, so then the follow-up joins the same step.
    const joined: Command<PuzzleState> = (...given) => ({ ...followUp(...given), merge: "stroke" });
    return execute(change.losses.length > 0 || merge === "stroke" ? joined : followUp)(next);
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
