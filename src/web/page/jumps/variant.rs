//! The games with other jumps. They are so small that each call plays its game from the start.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use crate::draw::Surface;
use crate::draw::strip::VariantPicture;
use crate::jumps::{Count, Square, Variant, VariantGame, VariantMove, WeightsUse};
use crate::web::page::canvas::output;
use crate::web::page::{Cause, Objection, Thrown, from_js, to_js};

#[derive(Deserialize, Tsify)]
pub(crate) struct VariantSetup {
    variant: Variant,
    moves: Vec<String>,
    /// There is one weight for each of the variant's squares.
    weights: Vec<i32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct VariantFacts {
    pieces: Vec<(Square, Count)>,
    offers: Vec<VariantMove>,
    has_won: bool,
    /// The moves that still lead to the possible goal.
    route: Vec<String>,
    verdict: WeightsUse,
}

#[derive(Deserialize, Tsify)]
pub(crate) struct VariantFrame {
    setup: VariantSetup,
    surface: Surface,
    fraction: f64,
    /// The squares to light in blue, and those in orange.
    lit: [Vec<Square>; 2],
    worksheet: bool,
}

impl VariantSetup {
    fn game(&self) -> Thrown<VariantGame> {
        if self.weights.len() != self.variant.squares().count() {
            return Err(Cause::Other(Objection::Garbled).at("weights"));
        }
        VariantGame::after(self.variant, &self.moves)
            .ok_or_else(|| Cause::Other(Objection::IllegalMove).at("rules"))
    }
}

impl VariantFrame {
    fn picture<'a>(&'a self, game: &'a VariantGame) -> VariantPicture<'a> {
        let Self { surface, fraction, worksheet, .. } = *self;
        let is_argument = self.lit.iter().any(|squares| !squares.is_empty());
        let weights = (game.has_won || is_argument).then_some(&self.setup.weights[..]);
        VariantPicture { surface, game, fraction, weights, lit: &self.lit, worksheet }
    }
}

#[wasm_bindgen(js_name = variantFacts)]
pub fn variant_facts(setup: Ts<VariantSetup>) -> Thrown<Ts<VariantFacts>> {
    let setup = from_js(&setup)?;
    let game = setup.game()?;
    to_js(&VariantFacts {
        pieces: game.board.pieces().collect(),
        offers: setup.variant.moves_on(&game.board),
        has_won: game.has_won,
        route: game.route(),
        verdict: setup.variant.judge(&setup.weights),
    })
}

#[wasm_bindgen(js_name = drawVariant)]
pub fn draw_variant(frame: Ts<VariantFrame>, context: Option<Context>) -> Thrown<Option<String>> {
    let frame = from_js(&frame)?;
    output(&frame.picture(&frame.setup.game()?).scene(), context)
}

#[wasm_bindgen(js_name = variantSquareAt)]
pub fn variant_square_at(frame: Ts<VariantFrame>, x: f64) -> Thrown<Square> {
    let frame = from_js(&frame)?;
    Ok(frame.picture(&frame.setup.game()?).layout().square_at(x))
}

/// The left, top, width and height of the place where the weight of `square` is written.
#[wasm_bindgen(js_name = variantWeightBox)]
pub fn variant_weight_box(frame: Ts<VariantFrame>, square: Square) -> Thrown<Vec<f64>> {
    let frame = from_js(&frame)?;
    Ok(frame.picture(&frame.setup.game()?).layout().weight_box(square))
}
