//! What the teaching tools ask of a search.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    figure::{
        layer_check::LayerCheck,
        luck::Luck,
        moment::{Round, SquareState},
    },
    wasm::{
        results::{Fallible, typed},
        search::Search,
    },
};

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(js_name = stateAt)]
    pub fn state_at(&self, round: u32, exact: bool, x: i32, y: i32) -> Fallible<Ts<SquareState>> {
        let moment = Round::new(&self.0, round, exact);
        Ok(typed(&SquareState::at(&moment, self.square(x, y)?)))
    }

    /// What to make of it when this search's mistake gives the right answer.
    pub fn luck(&self) -> Fallible<Ts<Luck>> {
        Ok(typed(&Luck::of(&self.0)?))
    }

    /// Why a square is, or is not, in the layer that a side grows after a round.
    #[wasm_bindgen(js_name = checkLayer)]
    pub fn check_layer(
        &self,
        side: usize,
        round: u32,
        exact: bool,
        x: i32,
        y: i32,
    ) -> Fallible<Ts<LayerCheck>> {
        let square = self.square(x, y)?;
        Ok(typed(&LayerCheck::of(&self.0, side, round, exact, square)))
    }
}
