//! The games with other jumps. They are so small that each call plays its game from the start.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use crate::draw::strip::VariantPicture;
use crate::jumps::{Count, Square, Variant, VariantGame, VariantMove, WeightsUse};
use crate::web::page::canvas::output;
use crate::web::page::{Cause, Objection, Thrown, from_js, to_js};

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

fn game_after(variant: Variant, moves: &[String]) -> Thrown<VariantGame> {
    VariantGame::after(variant, moves)
        .ok_or_else(|| Cause::Other(Objection::IllegalMove).at("rules"))
}

/// There must be one weight for each of the variant's squares.
#[wasm_bindgen(js_name = variantFacts)]
pub fn variant_facts(
    variant: Ts<Variant>,
    moves: Vec<String>,
    weights: &[i32],
) -> Thrown<Ts<VariantFacts>> {
    let game = game_after(from_js(&variant)?, &moves)?;
    to_js(&VariantFacts {
        pieces: game.board.pieces().collect(),
        offers: game.variant.moves_on(&game.board),
        has_won: game.has_won,
        route: game.route(),
        verdict: game.variant.judge(weights),
    })
}

#[wasm_bindgen(js_name = drawVariant)]
pub fn draw_variant(
    picture: Ts<VariantPicture>,
    context: Option<Context>,
) -> Thrown<Option<String>> {
    let picture = from_js(&picture)?;
    output(&picture.scene(&game_after(picture.variant, &picture.moves)?), context)
}

#[wasm_bindgen(js_name = variantSquareAt)]
pub fn variant_square_at(picture: Ts<VariantPicture>, x: f64) -> Thrown<Square> {
    Ok(from_js(&picture)?.layout().square_at(x))
}

/// The left, top, width and height of the place where the weight of `square` is written.
#[wasm_bindgen(js_name = variantWeightBox)]
pub fn variant_weight_box(picture: Ts<VariantPicture>, square: Square) -> Thrown<Vec<f64>> {
    Ok(from_js(&picture)?.layout().weight_box(square))
}
