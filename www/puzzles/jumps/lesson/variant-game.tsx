// A small game with another jump. The pupil reaches one goal, and then finds weights that prove
// a second one impossible. The core holds the rules and judges the weights.

import { flag } from "../../../base/codecs.ts";
import type { Command } from "../../../base/command.ts";
import { memoized } from "../../../base/core.ts";
import { callCore } from "../../../base/errors.ts";
import { stepOf } from "../../../base/motion.ts";
import { extendPuzzle } from "../../../base/puzzle.ts";
import type { Frame } from "../../../base/view.ts";
import { t } from "../../../locales/words.ts";
import { Button } from "../../../ui/Button.tsx";
import { UndoRow } from "../../../ui/StageControls.tsx";
import type { Variant, VariantPicture } from "../../../wasm/invariant_lab.js";
import {
  drawVariant,
  variantFacts,
  variantSquareAt,
  variantWeightBox,
} from "../../../wasm/invariant_lab.js";
import { stacksText } from "../sentences.ts";
import type { OwnMovesState } from "./own-moves.tsx";
import { appliedRules, MoveButtons, ownMoves, withMove } from "./own-moves.tsx";
import { tradeText } from "./stage.ts";
import { WeightBoxes, weightBindings, weightsField } from "./weight-boxes.tsx";

type VariantFields = {
  variant: Variant;
  weights: number[];
  /** Whether the pupil has called the second goal impossible. */
  isClaimed: boolean;
  /** The squares that an argument lights in blue, and those in orange. */
  lit: VariantPicture["lit"];
};
export type VariantState = OwnMovesState & VariantFields;

export const factsOf = memoized((state: VariantState) =>
  callCore(() => variantFacts(state.variant, appliedRules(state), Int32Array.from(state.weights))),
);

export const makeMove =
  ({ word }: { word: string }): Command<VariantState> =>
  (state) =>
    factsOf(state).offers.some((offer) => offer.word === word) ? withMove(state, word) : {};

export const claimImpossible: Command<VariantState> = () => ({ patch: { isClaimed: true } });

function Offers({ state }: { state: VariantState }) {
  const offers = factsOf(state).offers.map((offer) => ({
    ...offer,
    text: tradeText(offer.trade),
    tone: offer.isForward ? ("right" as const) : ("left" as const),
  }));
  return <MoveButtons label={t("jumps.other.moves")} offers={offers} command={makeMove} />;
}

function Controls({ state }: { state: VariantState }) {
  return (
    <UndoRow>
      {factsOf(state).hasWon && (
        <Button id="impossible" off={state.isClaimed} command={claimImpossible}>
          {t("play.impossible")}
        </Button>
      )}
    </UndoRow>
  );
}

function coreFrame(frame: Frame<VariantState>): VariantPicture {
  const { later, motion } = stepOf(frame, (state) => appliedRules(state).length);
  const fraction = motion.from < motion.to ? motion.fraction : 1;
  const { surface, isWorksheet: worksheet = false } = frame;
  const { variant, lit } = later;
  const weights = factsOf(later).hasWon || later.part > 0 ? later.weights : [];
  return { variant, moves: appliedRules(later), weights, lit, fraction, surface, worksheet };
}

export function variantGame(variant: Variant, squares: number[]) {
  const Boxes = ({ state }: { state: VariantState }) => (
    <WeightBoxes
      squares={squares}
      weights={state.weights}
      areaOf={(square, surface) => variantWeightBox(coreFrame({ state, surface }), square)}
    />
  );

  return extendPuzzle<OwnMovesState, VariantFields>(ownMoves, {
    fields: {
      variant: { kind: "setting", initial: variant },
      weights: weightsField(squares),
      lit: { kind: "transient", initial: [[], []] },
      isClaimed: {
        kind: "work",
        key: "impossible",
        initial: false,
        codec: flag,
        resetBy: ["rules", "weights"],
      },
    },
    state: { validate: (state) => factsOf({ ...state, move: null }) },
    input: {
      bindings: weightBindings(squares),
      gestures: () => ({
        tap: (at) => (state, stage) => {
          const square = variantSquareAt(coreFrame({ state, surface: stage.surface }), at.x);
          const offer = factsOf(state).offers.find(({ trade }) => trade.takes.includes(square));
          return offer ? makeMove(offer)(state, stage) : {};
        },
      }),
    },
    view: {
      draw: (frame, context) => drawVariant(coreFrame(frame), context),
      updateCamera: () => undefined,
      components: (state) => ({
        Controls,
        Result: Offers,
        Overlay: factsOf(state).hasWon ? Boxes : undefined,
      }),
      description: (state) => t("jumps.board", { stacks: stacksText(factsOf(state).pieces) }),
    },
    exports: {
      printing(state) {
        const moves = appliedRules(state).length;
        return {
          width: 680,
          height: 240,
          hasOwnRules: true,
          givens: moves > 0 ? t("paper.after-moves", { moves }) : "",
        };
      },
    },
  });
}
