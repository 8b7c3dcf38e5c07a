//! A plan's picture, and the view of it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::TrickStage;
use crate::draw::grid::{self, Fingers, GridExtras, GridView, Layout};
use crate::draw::{Motion, Paper, Point};
use crate::trick::Picture;
use crate::web::page::canvas::Drawing;
use crate::web::page::{Thrown, from_js, to_js};

#[wasm_bindgen]
impl TrickStage {
    pub fn hit(
        &self,
        paper: Ts<Paper>,
        view: Ts<GridView>,
        x: f64,
        y: f64,
    ) -> Thrown<Option<Picture>> {
        Ok(Layout::new(from_js(&paper)?, from_js(&view)?, self.grid(), &GridExtras::default())
            .hit(Point(x, y)))
    }

    pub fn panned(
        &self,
        paper: Ts<Paper>,
        view: Ts<GridView>,
        right: f64,
        down: f64,
    ) -> Thrown<Ts<GridView>> {
        to_js(&from_js(&view)?.moved(
            from_js(&paper)?,
            self.grid(),
            &GridExtras::default(),
            Point(right, down),
            1.0,
            Point(0.0, 0.0),
        ))
    }

    pub fn zoomed(
        &self,
        paper: Ts<Paper>,
        view: Ts<GridView>,
        factor: f64,
        x: f64,
        y: f64,
    ) -> Thrown<Ts<GridView>> {
        to_js(&from_js(&view)?.moved(
            from_js(&paper)?,
            self.grid(),
            &GridExtras::default(),
            Point(0.0, 0.0),
            factor,
            Point(x, y),
        ))
    }

    pub fn showing(
        &self,
        paper: Ts<Paper>,
        view: Ts<GridView>,
        picture: Picture,
    ) -> Thrown<Ts<GridView>> {
        to_js(&from_js(&view)?.showing(
            from_js(&paper)?,
            self.grid(),
            &GridExtras::default(),
            self.on_grid(picture)?,
        ))
    }

    pub fn draw(
        &self,
        motion: Ts<Motion>,
        paper: Ts<Paper>,
        view: Ts<GridView>,
        extras: Ts<GridExtras>,
    ) -> Thrown<Drawing> {
        let (motion, paper, view, extras) =
            (from_js(&motion)?, from_js(&paper)?, from_js(&view)?, from_js(&extras)?);
        let extras = GridExtras { sweep: grid::sweep(self.grid()), ..extras };
        let fingers = self
            .counterexample
            .as_ref()
            .map_or(Fingers::Spectators(&self.spectators), Fingers::Counterexample);
        Ok(Drawing(grid::scene(&self.timeline, fingers, motion, paper, view, &extras)))
    }
}
