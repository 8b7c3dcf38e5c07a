//! What the lesson's step on the method's cost counts and draws.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::JumpsModel;
use crate::draw::chart::LogChart;
use crate::jumps::Towers;
use crate::web::page::canvas::output;
use crate::web::page::{Thrown, from_js};

/// The towers of a board, to be lowered with the newest first. That can take a hundred million
/// steps, so the page asks for a few in each frame.
#[wasm_bindgen]
pub(crate) struct TowerStack(Towers);

#[wasm_bindgen]
impl TowerStack {
    /// Lowers up to `most` towers, and returns how many.
    pub fn lower(&mut self, most: usize) -> usize {
        self.0.lower_newest(most)
    }
}

#[wasm_bindgen]
impl JumpsModel {
    #[wasm_bindgen(js_name = towerStack)]
    pub fn tower_stack(&self) -> TowerStack {
        TowerStack(Towers::of(&self.board))
    }
}

/// Paints the chart on `context`; without one, returns it as SVG.
#[wasm_bindgen(js_name = drawChart)]
pub fn draw_chart(chart: Ts<LogChart>, context: Option<Context>) -> Thrown<Option<String>> {
    output(&from_js(&chart)?.scene(), context)
}
