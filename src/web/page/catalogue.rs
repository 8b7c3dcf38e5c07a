//! The core's lists, limits and colours, so that the page repeats none of them.

use serde::Serialize;
use strum::IntoEnumIterator;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Thrown, from_js, to_js};
use crate::draw::Theme;
use crate::jumps::{self, Level, Preset};
use crate::link::LONGEST_FRAGMENT;
use crate::trick::{self, Grid, Picture, Rules};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Catalogue {
    longest_link: usize,
    presets: Vec<Preset>,
    levels: Vec<Level>,
    #[tsify(type = "JumpsStrategy[]")]
    jumps_strategies: Vec<jumps::Strategy>,
    #[tsify(type = "TrickStrategy[]")]
    trick_strategies: Vec<trick::Strategy>,
    rules: Vec<Rules>,
    usual_start: Picture,
}

#[wasm_bindgen]
pub fn catalogue() -> Thrown<Ts<Catalogue>> {
    to_js(&Catalogue {
        longest_link: LONGEST_FRAGMENT,
        presets: Preset::iter().collect(),
        levels: Level::iter().collect(),
        jumps_strategies: jumps::Strategy::ALL.into(),
        trick_strategies: trick::Strategy::ALL.into(),
        rules: Rules::ALL.into(),
        usual_start: Grid::DEFAULT_START,
    })
}

/// The names and values of CSS properties.
#[derive(Serialize, Tsify)]
pub(crate) struct Colours(Vec<(String, String)>);

#[wasm_bindgen]
pub fn palette(theme: Ts<Theme>) -> Thrown<Ts<Colours>> {
    let properties = from_js(&theme)?.palette().css_properties().into_iter();
    to_js(&Colours(properties.map(|(name, colour)| (name, colour.to_string())).collect()))
}
